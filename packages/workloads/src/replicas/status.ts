import {
  isReady,
  type Pod,
  readySince,
  type ReplicaSet,
  type ReplicaSetStatus,
  type ReplicationController,
} from "@orrery/builtins";
import { type ApiError, conditionOf, hasLabels, SECOND, timestamp, withoutCondition } from "@orrery/model";

export type Replicated = ReplicaSet | ReplicationController;

export interface Failure {
  readonly reason: string;
  readonly error: ApiError;
}

/** When the pod counts as available, or Infinity if it is not on its way there. */
function availableAt(pod: Pod, { spec: { minReadySeconds } }: Replicated): number {
  if (!minReadySeconds) return isReady(pod) ? -Infinity : Infinity;
  return (readySince(pod) ?? Infinity) + minReadySeconds * SECOND;
}

/** No event marks the moment at which a pod has been ready for long enough, so the controller must wake for it. */
export function nextAvailability(set: Replicated, pods: readonly Pod[], now: number): number {
  if (!set.spec.minReadySeconds) return Infinity;
  return pods
    .map((pod) => availableAt(pod, set))
    .reduce((next, time) => (time > now ? Math.min(next, time) : next), Infinity);
}

function conditionsOf(
  { status }: Replicated,
  failure: Failure | undefined,
  now: number,
): ReplicaSetStatus["conditions"] {
  if (!failure) return withoutCondition(status.conditions, "ReplicaFailure");
  // The first message stays. Each refusal names another pod, and a status that changed would wake us again at once.
  if (conditionOf(status, "ReplicaFailure")) return status.conditions;
  const { reason, error } = failure;
  const condition = {
    type: "ReplicaFailure",
    status: "True",
    lastTransitionTime: timestamp(now),
    reason,
    message: error.message,
  };
  return [...(status.conditions ?? []), condition];
}

export function statusOf(
  set: Replicated,
  pods: readonly Pod[],
  failure: Failure | undefined,
  now: number,
): ReplicaSetStatus {
  const { labels } = set.spec.template.metadata;
  return {
    replicas: pods.length,
    fullyLabeledReplicas: pods.filter((pod) => hasLabels(labels, pod.metadata.labels)).length,
    readyReplicas: pods.filter(isReady).length,
    availableReplicas: pods.filter((pod) => availableAt(pod, set) <= now).length,
    observedGeneration: set.metadata.generation,
    conditions: conditionsOf(set, failure, now),
  };
}
