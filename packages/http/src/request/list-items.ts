import type { BodyDefinition } from "@orrery/apiserver";
import { ApiError, isList, valueAt } from "@orrery/model";

/** A body of 3 MiB has room for a million empty containers, and defaulting and validating them would take minutes. */
const MAX_LIST_ITEMS = 25_000;

function itemsIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const own = isList(value) ? value.length : 0;
  return Object.values(value).reduce((count: number, inner) => count + itemsIn(inner), own);
}

export function checkItemCount(count: number): void {
  if (count > MAX_LIST_ITEMS) throw ApiError.badRequest(`the body has more than ${MAX_LIST_ITEMS} list items`);
}

/** For a value whose depth has been checked. The items of a custom kind are cheap, except in its metadata. */
export function checkItems(value: unknown, { custom }: BodyDefinition): void {
  checkItemCount(itemsIn(custom ? valueAt(value, ["metadata"]) : value));
}
