import { tolerates } from "@orrery/builtins";
import { conditionOf, SECOND, timestamp } from "@orrery/model";
import type { Cluster, ClusterTaint } from "../api/cluster.ts";
import type { Placement } from "../api/policy.ts";

/** By the status of the Ready condition. They keep new workloads away, and evict none. */
const HEALTH_TAINTS = new Map([
  ["False", "cluster.karmada.io/not-ready"],
  ["Unknown", "cluster.karmada.io/unreachable"],
]);

/** The cluster's taints, with those that mirror its health brought up to date. */
export function taintsFor({ spec: { taints = [] }, status = {} }: Cluster, now: number): readonly ClusterTaint[] {
  const wanted = HEALTH_TAINTS.get(conditionOf(status, "Ready")?.status ?? "");
  const isMirror = ({ key, effect }: ClusterTaint) =>
    effect === "NoSchedule" && [...HEALTH_TAINTS.values()].includes(key);
  const kept = taints.filter((taint) => !isMirror(taint) || taint.key === wanted);
  if (wanted === undefined || kept.some(isMirror)) return kept;
  return [...kept, { key: wanted, effect: "NoSchedule", timeAdded: timestamp(now) }];
}

/** When a placement stops putting up with a taint: -Infinity if it never did, Infinity if it always will. */
export function toleratedUntil(placement: Placement | undefined, taint: ClusterTaint): number {
  const toleration = placement?.clusterTolerations?.find((each) => tolerates(each, taint));
  if (!toleration) return -Infinity;
  const { tolerationSeconds } = toleration;
  if (taint.effect !== "NoExecute" || tolerationSeconds === undefined || !taint.timeAdded) return Infinity;
  return Date.parse(taint.timeAdded) + tolerationSeconds * SECOND;
}
