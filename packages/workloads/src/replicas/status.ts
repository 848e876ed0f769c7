import {
  isReady,
  type Pod,
  type ReplicaSet,
  type ReplicaSetStatus,
  type ReplicationController,
} from "@orrery/builtins";
import { type ApiError, conditionOf, hasLabels, timestamp, withoutCondition } from "@orrery/model";
import { availableAt } from "../availability.ts";

export type Replicated = ReplicaSet | ReplicationController;

export interface Failure {
  readonly reason: string;
  readonly error: ApiError;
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
