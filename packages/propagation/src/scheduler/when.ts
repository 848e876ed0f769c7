import { counted, equal, isDeleting, isRecord, isTrue, type Reader } from "@orrery/model";
import { Cluster } from "../api/cluster.ts";
import { APPLIED_PLACEMENT, isClaimed } from "../api/marks.ts";
import type { Placement } from "../api/policy.ts";
import type { Binding } from "../api/work.ts";
import { strategyOf } from "./divide.ts";

const SCHEDULER_NAME = "default-scheduler";

/** A binding whose policy is gone stays where it is, and one that only follows others has no placement. */
export function isSchedulable(binding: Binding): boolean {
  const { placement, suspension, schedulerName } = binding.spec;
  const isOurs = (schedulerName || SCHEDULER_NAME) === SCHEDULER_NAME;
  return isClaimed(binding) && isOurs && placement !== undefined && !suspension?.scheduling && !isDeleting(binding);
}

export const isFresh = ({ spec, status }: Binding): boolean =>
  Date.parse(spec.rescheduleTriggeredAt ?? "") > Date.parse(status?.lastScheduledTime ?? "");

function appliedPlacement({ metadata }: Binding): Placement | undefined {
  try {
    const applied: unknown = JSON.parse(metadata.annotations?.[APPLIED_PLACEMENT] ?? "");
    return isRecord(applied) ? applied : undefined;
  } catch {
    return undefined;
  }
}

/** Of several affinity groups only the one in use counts, so that editing a fallback moves nothing. */
function hasNewPlacement(binding: Binding): boolean {
  const inUse = ({ clusterAffinities: groups, ...rest }: Placement = {}) => [
    rest,
    Array.isArray(groups) &&
      groups.find((group) => group?.affinityName === binding.status?.schedulerObservingAffinityName),
  ];
  const applied = appliedPlacement(binding);
  return !applied || !equal(inUse(applied), inUse(binding.spec.placement));
}

/** Why the binding is to be placed again, in words. Divided replicas that add up stay put, however the fleet changes. */
export function reasonToSchedule(binding: Binding, cache: Reader): string | undefined {
  const { replicas = 0, clusters = [], placement } = binding.spec;
  if (hasNewPlacement(binding)) return "its placement is new";
  if (isFresh(binding)) return "it was asked to be scheduled afresh";
  if (replicas === 0 || strategyOf(placement) === "duplicated") return "it goes to every cluster that fits";

  const placed = clusters.reduce((sum, target) => sum + (target.replicas ?? 0), 0);
  if (placed !== replicas) return `wants ${counted(replicas, "replica")}, has placed ${placed}`;
  const leaving = clusters.find(({ name }) => {
    const cluster = cache.get(Cluster, name);
    return !cluster || isDeleting(cluster);
  });
  if (leaving) return `the cluster ${leaving.name} is leaving`;
  return isTrue(binding.status ?? {}, "Scheduled") ? undefined : "its last attempt failed";
}
