import type { Deployment, ReplicaSet } from "@orrery/builtins";
import { compareText, createdAt, equal, type KubeObject, without } from "@orrery/model";
import { type Corridor, corridorOf } from "../rolling-update.ts";

export const HASH_LABEL = "pod-template-hash";

/** A Deployment with its ReplicaSets. */
export interface Rollout {
  readonly deployment: Deployment;
  /** The ReplicaSet that has the Deployment's present template, if there is one yet. */
  readonly current: ReplicaSet | undefined;
  /** The others, oldest first. */
  readonly old: readonly ReplicaSet[];
}

export const oldestFirst = (a: KubeObject, b: KubeObject): number =>
  createdAt(a) - createdAt(b) || compareText(a.metadata.name, b.metadata.name);

/** Templates are compared, never hashed again, so that it does not matter how a ReplicaSet got its name. */
export function hasTemplateOf({ spec: { template } }: Deployment, set: ReplicaSet): boolean {
  const unhashed = ({ metadata }: typeof template) => ({ ...metadata, labels: without(metadata.labels, HASH_LABEL) });
  return equal(template.spec, set.spec.template.spec) && equal(unhashed(template), unhashed(set.spec.template));
}

export function rolloutOf(deployment: Deployment, sets: readonly ReplicaSet[]): Rollout {
  const sorted = sets.toSorted(oldestFirst);
  const current = sorted.find((set) => hasTemplateOf(deployment, set));
  return { deployment, current, old: sorted.filter((set) => set !== current) };
}

export const allSets = ({ current, old }: Rollout): readonly ReplicaSet[] => (current ? [...old, current] : old);

export const corridor = ({
  spec: {
    replicas,
    strategy: { rollingUpdate },
  },
}: Deployment): Corridor =>
  rollingUpdate
    ? corridorOf(replicas, rollingUpdate.maxSurge ?? 0, rollingUpdate.maxUnavailable ?? 0)
    : { maxReplicas: replicas, minAvailable: replicas };
