// What a strategic merge patch knows of a list that merges: how to tell its items apart, and how to order them.
import { type Field, goPrint, isRecord, own, type Schema } from "@orrery/model";
import { inapplicable } from "./patch-error.ts";

export type List = readonly unknown[];

export const itemsOf = ({ schema }: Field): Schema | undefined => (schema.type === "list" ? schema.items : undefined);

/** What tells an item from the others. */
export function identityOf(item: unknown, { mergeKey }: Field): unknown {
  if (mergeKey === undefined) return item;
  const identity = isRecord(item) ? own(item, mergeKey) : undefined;
  if (identity !== undefined) return identity;
  throw inapplicable(`map: ${goPrint(item)} does not contain declared merge key: ${mergeKey}`);
}

/** The first place of each identity. */
export function ranks(list: List, field: Field): Map<unknown, number> {
  return new Map(list.map((item, index) => [identityOf(item, field), index] as const).toReversed());
}

/** Whether `order` names all the items, and in the order in which they stand. */
export function follows(items: List, order: List, field: Field): boolean {
  let next = 0;
  for (const named of order) {
    if (next < items.length && identityOf(items[next], field) === identityOf(named, field)) next++;
  }
  return next === items.length;
}

/**
 * Items that `wanted` names come in its order. The others keep their place among those that were there before,
 * and give way to new ones.
 */
export function arrange(merged: List, wanted: List, original: List, field: Field): List {
  const [wantedRanks, originalRanks] = [ranks(wanted, field), ranks(original, field)];
  const rank = (among: Map<unknown, number>, item: unknown) => among.get(identityOf(item, field)) ?? NaN;
  const isNamed = (item: unknown) => wantedRanks.has(identityOf(item, field));
  const others = merged.filter((item) => !isNamed(item));
  const arranged: unknown[] = [];
  let next = 0;
  for (const item of merged.filter(isNamed).toSorted((a, b) => rank(wantedRanks, a) - rank(wantedRanks, b))) {
    while (next < others.length && rank(originalRanks, others[next]) < rank(originalRanks, item)) {
      arranged.push(others[next++]);
    }
    arranged.push(item);
  }
  return [...arranged, ...others.slice(next)];
}
