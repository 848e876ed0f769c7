import { ControllerRevision, PersistentVolumeClaim, Pod, ReplicaSet, textHash } from "@orrery/builtins";
import { GENERATED_NAME, labelValue, MAX_LABEL_LENGTH, MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import { DNS_LABEL, DNS_SUBDOMAIN, type Name, type NameLimit, type NameSite } from "@orrery/naming";

/** An Indexed Job's pods have an `index`. */
export type PodSite = NameSite<{ readonly owner: string; readonly index?: number }>;

function upstreamPodName({ owner, index }: { owner: string; index?: number }): Name {
  if (index === undefined) return { generateName: `${owner}-` };
  // The API server would cut the end off a long prefix, and with it the index.
  const tail = `-${index}-`;
  return { generateName: owner.slice(0, GENERATED_NAME.maxPrefixLength - tail.length) + tail };
}

const podSite = (id: string): PodSite => ({
  id,
  kind: Pod,
  limit: DNS_SUBDOMAIN,
  schemes: [{ id: "upstream", name: upstreamPodName }],
});

export const replicaSetPod = podSite("replicaset.pod");
export const replicationControllerPod = podSite("replicationcontroller.pod");
export const jobPod = podSite("job.pod");
export const daemonSetPod = podSite("daemonset.pod");
export const broadcastJobPod = podSite("broadcastjob.pod");

/** `hash` is the pod-template hash, which takes in the collision count already. */
export const replicaSetOfDeployment: NameSite<{ readonly deployment: string; readonly hash: string }> = {
  id: "deployment.replicaset",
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

const revisionSite = (id: string, limit: NameLimit): RevisionSite => ({
  id,
  kind: ControllerRevision,
  limit,
  schemes: [{ id: "upstream", name: ({ owner, hash }) => ({ name: `${owner}-${hash}` }) }],
});

export const daemonSetRevision = revisionSite("daemonset.revision", DNS_SUBDOMAIN);

/** A longer name is stored. But each pod has it as the value of a label, so no pod can be made. */
export const statefulSetRevision = revisionSite("statefulset.revision", {
  maxLength: MAX_LABEL_LENGTH,
  syntax: labelValue,
});

/** The name is also the pod's hostname. */
export const statefulSetPod: NameSite<{ readonly set: string; readonly ordinal: number }> = {
  id: "statefulset.pod",
  kind: Pod,
  limit: DNS_LABEL,
  schemes: [{ id: "upstream", name: ({ set, ordinal }) => ({ name: `${set}-${ordinal}` }) }],
};

export const statefulSetClaim: NameSite<{ readonly template: string; readonly set: string; readonly ordinal: number }> =
  {
    id: "statefulset.claim",
    kind: PersistentVolumeClaim,
    limit: DNS_SUBDOMAIN,
    schemes: [
      { id: "upstream", name: ({ template, set, ordinal }) => ({ name: `${template}-${set}-${ordinal}` }) },
      {
        id: "name-hash",
        // The parts are hashed apart: ("data-eu", "db") and ("data", "eu-db") read alike once joined.
        name: ({ template, set, ordinal }) => ({
          name: `${template}-${set}-${ordinal}-${textHash(JSON.stringify([template, set]))}`,
        }),
      },
    ],
  };
