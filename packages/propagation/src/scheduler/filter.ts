import { compareText, groupBy, isDeleting } from "@orrery/model";
import { affinityMatches } from "../affinity.ts";
import type { Cluster } from "../api/cluster.ts";
import type { ClusterAffinity } from "../api/policy.ts";
import type { Binding } from "../api/work.ts";
import { toleratedUntil } from "../members/taints.ts";
import { Refusal } from "./refusal.ts";

/** One attempt to place a binding. */
export interface Wish {
  readonly spec: Binding["spec"];
  /** The placement's one affinity, or the group of them that is being tried. */
  readonly affinity?: ClusterAffinity;
  /** Whether the replicas are to be divided anew, wherever they are now. */
  readonly isFresh: boolean;
  /** The present time, if a toleration that has run out leads to eviction. */
  readonly evictsAt?: number;
}

const serves = ({ status }: Cluster, { apiVersion, kind }: Binding["spec"]["resource"]): boolean =>
  status?.apiEnablements?.some(
    ({ groupVersion, resources }) => groupVersion === apiVersion && resources?.some((each) => each.kind === kind),
  ) ?? false;

function misfitOf(cluster: Cluster, isTarget: boolean, { spec, affinity, evictsAt = -Infinity }: Wish) {
  if (!affinityMatches(affinity, cluster)) return "did not match the placement cluster affinity constraint";
  if (spec.gracefulEvictionTasks?.some(({ fromCluster }) => fromCluster === cluster.metadata.name)) {
    return "is in the process of eviction";
  }
  // Taking a workload away from a cluster that has gone bad is left to eviction.
  if (isTarget) return undefined;
  if (!serves(cluster, spec.resource)) return "did not have the API resource";
  const taint = cluster.spec.taints?.find(
    (each) => each.effect !== "PreferNoSchedule" && toleratedUntil(spec.placement, each) <= evictsAt,
  );
  return taint && `had untolerated taint {${taint.key}${taint.value ? `=${taint.value}` : ""}:${taint.effect}}`;
}

/** The clusters that could take the binding, whatever room they have. */
export function feasibleClusters(wish: Wish, clusters: readonly Cluster[]): readonly Cluster[] | Refusal {
  const targets = new Set(wish.spec.clusters?.map(({ name }) => name));
  const byMisfit = groupBy(
    clusters.filter((cluster) => !isDeleting(cluster)),
    (cluster) => misfitOf(cluster, targets.has(cluster.metadata.name), wish),
  );
  const feasible = byMisfit.get(undefined);
  if (feasible) return feasible;
  const counts = [...byMisfit].map(([misfit, { length }]) => `${length} cluster(s) ${misfit}`).toSorted(compareText);
  const why = counts.join(", ") || "no cluster exists";
  return new Refusal("NoClusterFit", `0/${clusters.length} clusters are available: ${why}.`);
}
