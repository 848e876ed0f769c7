import { conditionOf, isDeleting, isTrue, type Index, NO_TERMS } from "@orrery/model";
import type { Pod, Taint, Toleration } from "./generated/types.ts";

export const NOT_READY_TAINT = "node.kubernetes.io/not-ready";
export const UNREACHABLE_TAINT = "node.kubernetes.io/unreachable";

export const isFinished = ({ status: { phase } }: Pod): boolean => phase === "Succeeded" || phase === "Failed";

/** Neither finished nor being deleted: the pods that a controller counts. */
export const isActive = (pod: Pod): boolean => !isFinished(pod) && !isDeleting(pod);

export const isReady = (pod: Pod): boolean => isTrue(pod.status, "Ready");

/** Undefined if the pod is not ready, or does not say since when. */
export function readySince(pod: Pod): number | undefined {
  const ready = conditionOf(pod.status, "Ready");
  return ready?.status === "True" && ready.lastTransitionTime ? Date.parse(ready.lastTransitionTime) : undefined;
}

export function tolerates({ key, operator, value = "", effect }: Toleration, taint: Taint): boolean {
  if ((effect && effect !== taint.effect) || (key && key !== taint.key)) return false;
  return operator === "Exists" || value === (taint.value ?? "");
}

export const byNode: Index<Pod> = ({ spec }) => (spec.nodeName ? [spec.nodeName] : NO_TERMS);
