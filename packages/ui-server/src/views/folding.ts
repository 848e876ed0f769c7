// Chooses what to draw, so that an answer stays small however large the world is.
import { groupBy } from "@orrery/model";
import type { Branch, Fold, Health, TreeItem } from "@orrery/ui-protocol";
import type { Tree } from "./trees.ts";

/** Siblings of one kind are all drawn up to this many. */
const DRAWN_WHOLE = 12;
/** Of more, this many are. */
const DRAWN_OF_MANY = 6;
const DRAWN_PER_UNFOLDING = 24;

export interface Folding {
  /** The ids of folds, each as often as it was opened. */
  readonly unfolded: readonly string[];
  /** What is drawn in any case. */
  readonly pinned: ReadonlySet<Tree>;
  /** How many objects may be drawn without being asked for. */
  readonly budget: number;
  readonly describe: (tree: Tree) => Omit<Branch, "children">;
}

export const drawnAtFirst = (count: number): number => (count <= DRAWN_WHOLE ? count : DRAWN_OF_MANY);

export const drawnOnRequest = (id: string, unfolded: readonly string[]): number =>
  unfolded.filter((each) => each === id).length * DRAWN_PER_UNFOLDING;

export function foldOf(id: string, kind: string, healths: readonly Health[]): Fold {
  const counts: Partial<Record<Health, number>> = {};
  for (const health of healths) counts[health] = (counts[health] ?? 0) + 1;
  return { type: "fold", id, kind, counts };
}

/** Goes level by level, so that a budget which runs out costs the leaves and not the last roots. */
export function fold(id: string, roots: readonly Tree[], { unfolded, pinned, budget, describe }: Folding): TreeItem[] {
  const top: TreeItem[] = [];
  const queue = [{ under: id, siblings: roots, items: top }];
  let left = budget;
  for (const { under, siblings, items } of queue) {
    for (const [resource, group] of groupBy(siblings, ({ entry }) => entry.life.resource)) {
      const foldId = `${under} ${resource}`;
      const unasked = Math.min(drawnAtFirst(group.length), left);
      const count = unasked + drawnOnRequest(foldId, unfolded);
      left -= unasked;
      const folded: Tree[] = [];
      for (const [place, tree] of group.entries()) {
        if (place >= count && !pinned.has(tree)) {
          folded.push(tree);
          continue;
        }
        const children: TreeItem[] = [];
        items.push({ ...describe(tree), children });
        queue.push({ under: tree.digest.uid, siblings: tree.children, items: children });
      }
      const healths = folded.map(({ digest }) => digest.health);
      if (folded[0]) items.push(foldOf(foldId, describe(folded[0]).object.kind, healths));
    }
  }
  return top;
}
