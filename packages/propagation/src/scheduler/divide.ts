import { affinityMatches } from "../affinity.ts";
import type { Placement } from "../api/policy.ts";
import type { Candidate } from "./candidates.ts";
import type { Wish } from "./filter.ts";
import { Refusal } from "./refusal.ts";
import { type Shares, total, webster } from "./webster.ts";

export type Strategy = "duplicated" | "static weights" | "dynamic weights" | "aggregated";

export function strategyOf({ replicaScheduling: scheduling }: Placement = {}): Strategy {
  if (!scheduling || scheduling.replicaSchedulingType === "Duplicated") return "duplicated";
  if (scheduling.replicaDivisionPreference === "Aggregated") return "aggregated";
  return scheduling.weightPreference?.dynamicWeight ? "dynamic weights" : "static weights";
}

const sharesOf = (candidates: readonly Candidate[], share: (candidate: Candidate) => number): Shares =>
  new Map(candidates.map((candidate) => [candidate.name, share(candidate)]));

function staticWeights(candidates: readonly Candidate[], placement: Placement | undefined): Shares {
  const rules = placement?.replicaScheduling?.weightPreference?.staticWeightList ?? [];
  const weights = sharesOf(candidates, ({ cluster }) =>
    Math.max(0, ...rules.filter((rule) => affinityMatches(rule.targetCluster, cluster)).map((rule) => rule.weight)),
  );
  return total(weights) > 0 ? weights : sharesOf(candidates, () => 1);
}

/** The fewest clusters that cover the replicas: those that keep some first, then the heaviest. */
function fewest(replicas: number, weights: Shares, kept: Shares): Shares {
  const keeps = (name: string) => Number(Boolean(kept.get(name)));
  const chosen = new Map<string, number>();
  let covered = 0;
  for (const [name, weight] of [...weights].toSorted(([a, x], [b, y]) => keeps(b) - keeps(a) || y - x)) {
    chosen.set(name, weight);
    covered += weight;
    if (covered >= replicas) break;
  }
  return chosen;
}

const NOTHING: Shares = new Map();

/** Moves as few replicas as it can: growth goes where there is room, and shrinking keeps the proportions. */
function byCapacity(candidates: readonly Candidate[], { spec, isFresh }: Wish): Shares | Refusal {
  const { replicas = 0, clusters = [], placement, resource } = spec;
  const selected = new Set(candidates.map(({ name }) => name));
  const had: Shares = new Map(
    clusters.filter(({ name }) => selected.has(name)).map((at) => [at.name, at.replicas ?? 0]),
  );

  function handOut(action: string, weights: Shares, kept = NOTHING): Shares | Refusal {
    const missing = replicas - total(kept);
    if (total(weights) < missing) {
      const why = `Clusters available replicas ${total(weights)} are not enough to schedule.`;
      return new Refusal("Unschedulable", `failed to assign replicas: failed to ${action}: ${why}`);
    }
    const takers = strategyOf(placement) === "aggregated" ? fewest(missing, weights, kept) : weights;
    const added = webster(missing, takers, resource.uid);
    return sharesOf(candidates, ({ name }) => (kept.get(name) ?? 0) + (added.get(name) ?? 0));
  }

  const measured = (measure: "room" | "free") => sharesOf(candidates, (candidate) => candidate[measure]);
  if (isFresh) return handOut("do fresh scale", measured("room"));
  return total(had) > replicas ? handOut("scale down", had) : handOut("scale up", measured("free"), had);
}

/** How many replicas each of the selected clusters gets. */
export function divide(candidates: readonly Candidate[], wish: Wish): Shares | Refusal {
  const { replicas = 0, placement, resource } = wish.spec;
  const strategy = strategyOf(placement);
  if (strategy === "duplicated") return sharesOf(candidates, () => replicas);
  if (strategy === "static weights") return webster(replicas, staticWeights(candidates, placement), resource.uid);
  return byCapacity(candidates, wish);
}
