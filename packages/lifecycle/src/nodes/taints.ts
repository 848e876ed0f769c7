import { type Node, NOT_READY_TAINT, type Taint, UNREACHABLE_TAINT, UNSCHEDULABLE_TAINT } from "@orrery/builtins";
import { timestamp } from "@orrery/model";
import { isDown, readinessOf } from "./status.ts";

const isOfHealth = ({ key }: Taint): boolean => key === NOT_READY_TAINT || key === UNREACHABLE_TAINT;
const isMirror = (taint: Taint): boolean => isOfHealth(taint) || taint.key === UNSCHEDULABLE_TAINT;
const sameAs = (a: Taint) => (b: Taint) => a.key === b.key && a.effect === b.effect;

/** Whether the node has been given the NoExecute taint of a node that is down. */
export const isEvicting = ({ spec }: Node): boolean =>
  spec.taints?.some((taint) => isOfHealth(taint) && taint.effect === "NoExecute") ?? false;

/** The node's taints, with those that mirror its state brought up to date. */
export function taintsFor(node: Node, now: number, evicts = isEvicting(node)): Taint[] {
  const { taints = [], unschedulable } = node.spec;
  const key = readinessOf(node) === "False" ? NOT_READY_TAINT : UNREACHABLE_TAINT;
  const wanted = [
    ...(unschedulable ? [{ key: UNSCHEDULABLE_TAINT, effect: "NoSchedule" }] : []),
    ...(isDown(node) ? [{ key, effect: "NoSchedule" }] : []),
    ...(isDown(node) && evicts ? [{ key, effect: "NoExecute" }] : []),
  ];
  return [
    ...taints.filter((taint) => !isMirror(taint) || wanted.some(sameAs(taint))),
    ...wanted.filter((taint) => !taints.some(sameAs(taint))).map((taint) => ({ ...taint, timeAdded: timestamp(now) })),
  ];
}
