import { compareText, QuantityError } from "@orrery/model";
import type { Cluster } from "../api/cluster.ts";
import type { TargetCluster } from "../api/work.ts";
import { rank, spread } from "./candidates.ts";
import { divide, strategyOf } from "./divide.ts";
import { feasibleClusters, type Wish } from "./filter.ts";
import { Refusal } from "./refusal.ts";

const inNameOrder = (targets: readonly TargetCluster[]) => targets.toSorted((a, b) => compareText(a.name, b.name));

/** Filter, rank, select, divide. */
function targetsFor(wish: Wish, clusters: readonly Cluster[]): readonly TargetCluster[] | Refusal {
  const { placement, replicas = 0, replicaRequirements } = wish.spec;
  const feasible = feasibleClusters(wish, clusters);
  if (feasible instanceof Refusal) return feasible;

  const strategy = strategyOf(placement);
  const ranked = rank(feasible, wish.spec);
  const constraint = placement?.spreadConstraints?.find(({ spreadByField }) => spreadByField === "cluster");
  const needed = strategy === "duplicated" ? 0 : replicas;
  const selected = constraint && strategy !== "static weights" ? spread(ranked, constraint, needed) : ranked;
  if (selected instanceof Refusal) return selected;

  // A Deployment with no replicas and no requests cannot be told from a ConfigMap, and goes everywhere as one does.
  if (replicas === 0 && !replicaRequirements) return inNameOrder(selected.map(({ name }) => ({ name })));
  const shares = divide(selected, wish);
  if (shares instanceof Refusal) return shares;
  return inNameOrder([...shares].flatMap(([name, share]) => (share > 0 ? [{ name, replicas: share }] : [])));
}

/** The scheduler's decision. */
export function place(wish: Wish, clusters: readonly Cluster[]): readonly TargetCluster[] | Refusal {
  try {
    return targetsFor(wish, clusters);
  } catch (error) {
    // The schemas' pattern lets through a few quantities that cannot be read, such as 1e0.5.
    if (error instanceof QuantityError) return new Refusal("SchedulerError", error.message);
    throw error;
  }
}
