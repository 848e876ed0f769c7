import { Node } from "@orrery/builtins";
import type { Branch, ClusterView, FleetView } from "@orrery/ui-protocol";
import type { Bodies } from "./bodies.ts";
import { clustersAt, type Role } from "./clusters.ts";
import { drawnAtFirst, drawnOnRequest, fold, foldOf } from "./folding.ts";
import { countUpTo, type Entry, latestUpTo } from "./log-index.ts";
import type { Moment } from "./moment.ts";
import { type Tree, treesAt } from "./trees.ts";

/** How many objects are drawn unasked, over all the clusters that are. */
const BUDGET = 600;

const CLUSTERS_FOLD = "clusters";

const isNode = ({ entry }: Tree): boolean => entry.life.resource === Node.resource;

/** The object of a change, and all that stands above it. */
function pathTo(change: Entry | undefined, trees: readonly Tree[]): Set<Tree> {
  const path = new Set<Tree>();
  for (let tree = trees.find(({ entry }) => entry.life === change?.life); tree; tree = tree.parent) path.add(tree);
  return path;
}

/** Events are not drawn, so the change before them stays on show. */
function latestShown(entries: readonly Entry[], version: number): Entry | undefined {
  let place = countUpTo(entries, version) - 1;
  while (entries[place]?.life.isEvent) place--;
  return entries[place];
}

export function fleetAt(bodies: Bodies, moment: Moment, unfolded: readonly string[]): FleetView {
  const { version } = moment;
  const { entries } = bodies.index;
  const change = latestShown(entries, version);
  const all = clustersAt(bodies, moment).toSorted((a, b) => Number(b.isHub) - Number(a.isHub));
  const unasked = drawnAtFirst(all.length);
  const count = unasked + drawnOnRequest(CLUSTERS_FOLD, unfolded);
  const isDrawn = ({ name }: Role, place: number) => place < count || name === change?.life.cluster;

  function describe({ entry, digest: { health, status } }: Tree): Omit<Branch, "children"> {
    const object = bodies.ref(entry);
    return { type: "object", object, health, status, hasNameProblem: moment.problemsOf(entry.life, object).length > 0 };
  }

  function draw(role: Role): ClusterView {
    const isLeaving = change?.type === "delete" && change.life.cluster === role.name;
    const trees = treesAt(bodies, role.name, isLeaving ? change.version - 1 : version);
    const tops = trees.filter(({ parent }) => !parent);
    const folding = { unfolded, pinned: pathTo(change, trees), budget: Math.floor(BUDGET / unasked), describe };
    const roots = tops.filter((tree) => !isNode(tree));
    return { ...role, nodes: fold(role.name, tops.filter(isNode), folding), roots: fold(role.name, roots, folding) };
  }

  const folded = all.filter((role, place) => !isDrawn(role, place));
  const healths = folded.map(({ isCutOff }) => (isCutOff ? "failing" : "healthy"));
  return {
    version,
    time: latestUpTo(entries, version)?.time ?? 0,
    change: change && bodies.row(change),
    clusters: all.filter(isDrawn).map(draw),
    moreClusters: folded.length > 0 ? foldOf(CLUSTERS_FOLD, "Cluster", healths) : undefined,
  };
}
