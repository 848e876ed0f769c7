import { ControllerRevision, PersistentVolumeClaim, Pod, ReplicaSet } from "@orrery/builtins";
import { GENERATED_NAME, labelValue, MAX_LABEL_LENGTH, MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import { DNS_LABEL, DNS_SUBDOMAIN, type Name, nameHash, type NameLimit, type NameSite } from "@orrery/naming";

/** An Indexed Job's pods have an `index`. */
export type PodSite = NameSite<{ readonly owner: string; readonly index?: number }>;

function upstreamPodName({ owner, index }: { owner: string; index?: number }): Name {
  if (index === undefined) return { generateName: `${owner}-` };
  // The API server would cut the end off a long prefix, and with it the index.
  const tail = `-${index}-`;
  return { generateName: owner.slice(0, GENERATED_NAME.maxPrefixLength - tail.length) + tail };
}

const podSite = (id: string, owner: string): PodSite => ({
  id,
  description: `a pod of a ${owner}`,
  inputs: { owner: `the ${owner}'s name` },
  example: { owner: "web" },
  kind: Pod,
  limit: DNS_SUBDOMAIN,
  schemes: [{ id: "upstream", name: upstreamPodName }],
});

export const replicaSetPod = podSite("replicaset.pod", "ReplicaSet");
export const replicationControllerPod = podSite("replicationcontroller.pod", "ReplicationController");
export const jobPod: PodSite = {
  ...podSite("job.pod", "Job"),
  inputs: { owner: "the Job's name", index: "the completion index, or -1 unless the Job is Indexed" },
  example: { owner: "report", index: 0 },
};
export const daemonSetPod = podSite("daemonset.pod", "DaemonSet");
export const broadcastJobPod = podSite("broadcastjob.pod", "BroadcastJob");

/** `hash` is the pod-template hash, which takes in the collision count already. */
export const replicaSetOfDeployment: NameSite<{ readonly deployment: string; readonly hash: string }> = {
  id: "deployment.replicaset",
  description: "the ReplicaSet for one pod template of a Deployment",
  inputs: { deployment: "the Deployment's name", hash: "the hash of the pod template" },
  example: { deployment: "web", hash: "5d8f7b6c94" },
  kind: ReplicaSet,
  limit: DNS_SUBDOMAIN,
  schemes: [
    {
      id: "upstream",
      name: ({ deployment, hash }) => ({
        name: `${deployment.slice(0, MAX_SUBDOMAIN_LENGTH - hash.length - 1)}-${hash}`,
      }),
    },
  ],
};

export type RevisionSite = NameSite<{ readonly owner: string; readonly hash: string }>;

const revisionSite = (id: string, kind: string, limit: NameLimit): RevisionSite => ({
  id,
  description: `the revision for one pod template of a ${kind}`,
  inputs: { owner: `the ${kind}'s name`, hash: "the hash of the pod template" },
  example: { owner: "db", hash: "5d8f7b6c94" },
  kind: ControllerRevision,
  limit,
  schemes: [{ id: "upstream", name: ({ owner, hash }) => ({ name: `${owner}-${hash}` }) }],
});

export const daemonSetRevision = revisionSite("daemonset.revision", "DaemonSet", DNS_SUBDOMAIN);

/** A longer name is stored. But each pod has it as the value of a label, so no pod can be made. */
export const statefulSetRevision = revisionSite("statefulset.revision", "StatefulSet", {
  maxLength: MAX_LABEL_LENGTH,
  syntax: labelValue,
});

/** The name is also the pod's hostname. */
export const statefulSetPod: NameSite<{ readonly set: string; readonly ordinal: number }> = {
  id: "statefulset.pod",
  description: "a pod of a StatefulSet, and its hostname",
  inputs: { set: "the StatefulSet's name", ordinal: "the pod's number" },
  example: { set: "db", ordinal: 0 },
  kind: Pod,
  limit: DNS_LABEL,
  schemes: [{ id: "upstream", name: ({ set, ordinal }) => ({ name: `${set}-${ordinal}` }) }],
};

type ClaimInputs = { readonly template: string; readonly set: string; readonly ordinal: number };

const upstreamClaim = ({ template, set, ordinal }: ClaimInputs): string => `${template}-${set}-${ordinal}`;

export const statefulSetClaim: NameSite<ClaimInputs> = {
  id: "statefulset.claim",
  description: "a volume claim of a StatefulSet's pod",
  inputs: { template: "the claim template's name", set: "the StatefulSet's name", ordinal: "the pod's number" },
  example: { template: "data", set: "db", ordinal: 0 },
  kind: PersistentVolumeClaim,
  limit: DNS_SUBDOMAIN,
  schemes: [
    { id: "upstream", name: (inputs) => ({ name: upstreamClaim(inputs) }) },
    nameHash(DNS_SUBDOMAIN, (inputs) => ({
      stem: upstreamClaim(inputs),
      identity: [inputs.template, inputs.set, String(inputs.ordinal)],
    })),
  ],
};
