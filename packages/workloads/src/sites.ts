import { Pod, ReplicaSet } from "@orrery/builtins";
import { GENERATED_NAME, MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import { DNS_SUBDOMAIN, type Name, type NameSite } from "@orrery/naming";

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
