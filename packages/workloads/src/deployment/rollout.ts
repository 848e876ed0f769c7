import type { Deployment, ReplicaSet } from "@orrery/builtins";
import { equal, without } from "@orrery/model";
import { type Corridor, corridorOf, oldestFirst } from "../rolling-update.ts";

export const HASH_LABEL = "pod-template-hash";

/** A Deployment with its ReplicaSets. */
export interface Rollout {
  readonly deployment: Deployment;
  /** The ReplicaSet that has the Deployment's present template, if there is one yet. */
  readonly current: ReplicaSet | undefined;
  /** The others, oldest first. */
  readonly old: readonly ReplicaSet[];
}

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

export function corridor({ spec: { replicas, strategy } }: Deployment): Corridor {
  if (!strategy.rollingUpdate) return { maxReplicas: replicas, minAvailable: replicas };
  const { maxSurge = 0, maxUnavailable = 0 } = strategy.rollingUpdate;
  return corridorOf(replicas, maxSurge, maxUnavailable);
}
