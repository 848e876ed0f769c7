import type { Cluster } from "../api/cluster.ts";
import type { Binding, TargetCluster } from "../api/work.ts";
import { place } from "./place.ts";
import { Refusal } from "./refusal.ts";
import { isFresh } from "./when.ts";

export interface Decision {
  readonly result: readonly TargetCluster[] | Refusal;
  /** The affinity group that is in use from now on. */
  readonly affinityName: string | undefined;
  /** The groups that were tried in vain. */
  readonly passedOver: readonly { readonly index: number; readonly refusal: Refusal }[];
}

/** Tries the affinity groups in order, from the one in use. Only a fresh schedule goes back to an earlier one. */
export function decide(binding: Binding, clusters: readonly Cluster[], evictsAt?: number): Decision {
  const { spec, status } = binding;
  const wish = { spec, isFresh: isFresh(binding), evictsAt };
  const { clusterAffinity, clusterAffinities: groups = [] } = spec.placement ?? {};
  const inUse = status?.schedulerObservingAffinityName;
  const start = wish.isFresh ? 0 : groups.findIndex(({ affinityName }) => affinityName === inUse);

  const passedOver = [];
  for (const [index, affinity] of groups.entries()) {
    if (index < start) continue;
    const result = place({ ...wish, affinity }, clusters);
    if (!(result instanceof Refusal)) return { result, affinityName: affinity.affinityName, passedOver };
    passedOver.push({ index, refusal: result });
  }
  const result = passedOver[0]?.refusal ?? place({ ...wish, affinity: clusterAffinity }, clusters);
  return { result, affinityName: inUse, passedOver };
}
