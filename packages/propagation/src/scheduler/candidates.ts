import { compareText, type Labels, milliValue, own } from "@orrery/model";
import type { Cluster } from "../api/cluster.ts";
import type { SpreadConstraint } from "../api/policy.ts";
import type { Binding } from "../api/work.ts";
import { Refusal } from "./refusal.ts";

/** A feasible cluster, measured in replicas of one workload. */
export interface Candidate {
  readonly name: string;
  readonly cluster: Cluster;
  readonly isTarget: boolean;
  /** How many more would fit. */
  readonly free: number;
  /** How many would fit, those that it has included. */
  readonly room: number;
}

/** In thousandths. A custom resource may hold a quantity as a bare number. */
const amountIn = (list: Labels | undefined, resource: string): number => milliValue(String(own(list, resource) ?? 0));

/** The cluster is taken for one big node, so replicas that fit here may still fit on none of its real ones. */
function freeReplicas({ status }: Cluster, demand: Labels): number {
  const { allocatable, allocated, allocating } = status?.resourceSummary ?? {};
  const fits = Object.keys(demand).map((resource) => {
    const of = (list: Labels | undefined) => amountIn(list, resource);
    return of(demand) > 0 ? Math.floor((of(allocatable) - of(allocated) - of(allocating)) / of(demand)) : Infinity;
  });
  return Math.max(Math.min(...fits), 0);
}

/** Best first: the present targets, then the roomiest. */
export function rank(clusters: readonly Cluster[], spec: Binding["spec"]): Candidate[] {
  const assigned = new Map(spec.clusters?.map(({ name, replicas = 0 }) => [name, replicas]));
  const demand = { ...spec.replicaRequirements?.resourceRequest, pods: "1" };
  return clusters
    .map((cluster) => {
      const { name } = cluster.metadata;
      // What has no replicas takes no room, and upstream measures none for it.
      const free = spec.replicas ? freeReplicas(cluster, demand) : 0;
      return { name, cluster, isTarget: assigned.has(name), free, room: free + (assigned.get(name) ?? 0) };
    })
    .toSorted((a, b) => Number(b.isTarget) - Number(a.isTarget) || b.room - a.room || compareText(a.name, b.name));
}

const cannotSelect = (why: string) => new Refusal("SchedulerError", `failed to select clusters: ${why}`);

/** As many of the best candidates as the constraint allows, with room for `needed` replicas among them. */
export function spread(
  ranked: readonly Candidate[],
  { minGroups = 1, maxGroups }: SpreadConstraint,
  needed: number,
): readonly Candidate[] | Refusal {
  if (ranked.length < minGroups) {
    return cannotSelect("the number of feasible clusters is less than spreadConstraint.MinGroups");
  }
  const chosen = ranked.slice(0, maxGroups || undefined);
  const spare = ranked.slice(chosen.length);
  const isEnough = () => chosen.reduce((sum, { room }) => sum + room, 0) >= needed;
  for (const [place, weakest] of [...chosen.entries()].toReversed()) {
    if (isEnough()) break;
    const roomiest = spare.reduce((best, other) => (other.room > best.room ? other : best), weakest);
    if (roomiest === weakest) continue;
    chosen[place] = roomiest;
    spare[spare.indexOf(roomiest)] = weakest;
  }
  return isEnough() ? chosen : cannotSelect(`no enough resource when selecting ${chosen.length} clusters`);
}
