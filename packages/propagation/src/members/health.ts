import { type Condition, SECOND } from "@orrery/model";
import type { Cluster } from "../api/cluster.ts";

/** What a probe finds, and how long it must go on finding that before the hub believes it. */
export interface Finding {
  readonly condition: Condition;
  readonly threshold: number;
}

const finding = (status: string, seconds: number, reason: string, message: string): Finding => ({
  condition: { type: "Ready", status, reason, message },
  threshold: seconds * SECOND,
});

const READY = finding("True", 30, "ClusterReady", "cluster is healthy and ready to accept workloads");
const UNREACHABLE = finding("False", 30, "ClusterNotReachable", "cluster is not reachable");
const SILENT = finding(
  "Unknown",
  40,
  "ClusterStatusUnknown",
  "Cluster status controller stopped posting cluster status.",
);

/** A Pull member reports on itself, so when it is cut off the hub knows only that it has fallen silent. */
export function probe({ spec }: Cluster, isReachable: boolean): Finding {
  if (isReachable) return READY;
  return spec.syncMode === "Pull" ? SILENT : UNREACHABLE;
}
