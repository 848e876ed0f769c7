// What the API server, which spends a disruption budget, shares with the controller that refills it.
import { byNamespace, conditionStatus, type Reader, selects, timestamp, withCondition } from "@orrery/model";
import type { PodDisruptionBudgetStatus } from "./generated/types.ts";
import { type Pod, PodDisruptionBudget } from "./kinds.ts";

/** An empty selector covers every pod of the namespace, and an absent one none. */
export const isCoveredBy = ({ spec: { selector } }: PodDisruptionBudget, pod: Pod): boolean =>
  selector !== undefined && selects(selector, pod.metadata.labels);

export const budgetsOf = (pod: Pod, read: Reader): PodDisruptionBudget[] =>
  read
    .lookup(PodDisruptionBudget, byNamespace, pod.metadata.namespace ?? "")
    .filter((budget) => isCoveredBy(budget, pod));

/** Sets the condition `DisruptionAllowed` by the status's own count. */
export function withAllowance(status: PodDisruptionBudgetStatus, now: number): PodDisruptionBudgetStatus {
  const isAllowed = status.disruptionsAllowed > 0;
  const conditions = withCondition(status.conditions, {
    type: "DisruptionAllowed",
    status: conditionStatus(isAllowed),
    observedGeneration: status.observedGeneration,
    lastTransitionTime: timestamp(now),
    reason: isAllowed ? "SufficientPods" : "InsufficientPods",
    message: "",
  });
  return { ...status, conditions };
}
