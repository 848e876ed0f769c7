import { type Deployment, type ReplicaSet, scaled } from "@orrery/builtins";
import { compareText, createdAt, equal, without } from "@orrery/model";

export const HASH_LABEL = "pod-template-hash";

/** A Deployment with its ReplicaSets. */
export interface Rollout {
  readonly deployment: Deployment;
  /** The ReplicaSet that has the Deployment's present template, if there is one yet. */
  readonly current: ReplicaSet | undefined;
  /** The others, oldest first. */
  readonly old: readonly ReplicaSet[];
}

export const oldestFirst = (a: ReplicaSet, b: ReplicaSet): number =>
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

export const total = (sets: readonly ReplicaSet[], count: (set: ReplicaSet) => number | undefined): number =>
  sets.reduce((sum, set) => sum + (count(set) ?? 0), 0);

export const wanted = (set: ReplicaSet): number => set.spec.replicas;
export const available = (set: ReplicaSet): number => set.status.availableReplicas ?? 0;

/** The corridor that a rollout keeps to: at most `maxPods` exist, and at least `minAvailable` are available. */
export function corridor({ spec: { replicas, strategy } }: Deployment): { maxPods: number; minAvailable: number } {
  if (!strategy.rollingUpdate) return { maxPods: replicas, minAvailable: replicas };
  const surge = scaled(strategy.rollingUpdate.maxSurge ?? 0, replicas, Math.ceil);
  const unavailable = scaled(strategy.rollingUpdate.maxUnavailable ?? 0, replicas, Math.floor);
  // If both round to nothing, no step would ever be allowed.
  const allowed = surge === 0 && unavailable === 0 ? 1 : unavailable;
  return { maxPods: replicas + surge, minAvailable: Math.max(replicas - allowed, 0) };
}
