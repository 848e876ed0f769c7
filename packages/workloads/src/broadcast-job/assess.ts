import {
  amountsOf,
  demandOf,
  isActive,
  isCordonedFor,
  isTaintedFor,
  type Node,
  type Pod,
  type PodSpec,
} from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import type { Assess } from "../per-node/census.ts";
import { asksFor } from "../per-node/pinning.ts";
import { restartsOf } from "../restarts.ts";
import type { BroadcastJobSpec } from "./kind.ts";

type PodState = "active" | "succeeded" | "failed";

/** A `desired` node fits. It is `vacant` until it has a pod, and `done` once that has ended. */
export type Tag = PodState | "desired" | "vacant" | "done" | "surplus";

/** Other pods are not counted: on a node that is merely full, the pod is created and waits. */
function isLargeEnough(node: Node, spec: PodSpec): boolean {
  const allocatable = amountsOf(node.status.allocatable);
  return [...demandOf(spec).amounts].every(([name, amount]) => amount <= (allocatable.get(name) ?? 0));
}

const fits = (node: Node, spec: PodSpec): boolean =>
  asksFor(node, spec) && !isTaintedFor(node, spec) && !isCordonedFor(node, spec) && isLargeEnough(node, spec);

export function stateOf(pod: Pod, { failurePolicy: { restartLimit = 0 } }: BroadcastJobSpec): PodState | undefined {
  const { phase } = pod.status;
  if (phase === "Succeeded") return "succeeded";
  if (phase === "Failed") return "failed";
  if (isDeleting(pod)) return undefined;
  return pod.spec.restartPolicy === "OnFailure" && restartsOf(pod) > restartLimit ? "failed" : "active";
}

export const assessor =
  (spec: BroadcastJobSpec): Assess<Tag> =>
  ({ node, pods }) => {
    const pod = pods.at(-1);
    const isDesired = node !== undefined && fits(node, (pod ?? spec.template).spec);
    const surplus = node && !isDesired ? pods.filter((each) => !isDeleting(each)) : [];
    const tags = [
      ...pods.map((each) => stateOf(each, spec)),
      isDesired && "desired",
      isDesired && !pod && "vacant",
      isDesired && pod && !isActive(pod) && "done",
      surplus.length > 0 && "surplus",
    ] as const;
    return { tags, surplus };
  };
