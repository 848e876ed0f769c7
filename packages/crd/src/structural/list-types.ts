import {
  duplicate,
  type FieldError,
  type FieldErrors,
  invalid,
  isList,
  isRecord,
  own,
  withSortedKeys,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { identityOf, keyOf } from "./correlate.ts";
import { placesWhere } from "./places.ts";

const uniqueLists = placesWhere((schema) => ["map", "set"].includes(schema["x-kubernetes-list-type"] ?? ""));

/** The place at which each identity stands for the second time. One pass, so a long list costs no more an item. */
function repeats(items: readonly unknown[], identify: (item: unknown) => unknown): number[] {
  const [seen, repeated] = [new Set<unknown>(), new Map<unknown, number>()];
  items.forEach((item, index) => {
    const [identity, count] = [identify(item), seen.size];
    if (seen.add(identity).size === count && !repeated.has(identity)) repeated.set(identity, index);
  });
  return [...repeated.values()];
}

function* faultsOfMapList(items: readonly unknown[], keys: readonly string[], path: string): FieldErrors {
  const stray = items.findIndex((item) => item !== null && !isRecord(item));
  if (stray >= 0)
    return yield invalid(`${path}[${stray}]`, items[stray], "must be an object for an array of list-type map");
  for (const index of repeats(items, (item) => keyOf(item ?? {}, keys))) {
    const item = items[index];
    const key = keys.toSorted().map((name) => [name, isRecord(item) ? own(item, name) : undefined]);
    yield duplicate(`${path}[${index}]`, Object.fromEntries(key));
  }
}

function* faults(root: JsonSchema, object: unknown, rootPath: string): FieldErrors {
  for (const [schema, items, path] of uniqueLists(root, object, rootPath)) {
    if (!isList(items)) continue;
    const keys = schema["x-kubernetes-list-map-keys"];
    if (keys?.length) yield* faultsOfMapList(items, keys, path);
    else yield* repeats(items, identityOf).map((index) => duplicate(`${path}[${index}]`, withSortedKeys(items[index])));
  }
}

/** Duplicates in map and set lists. An object that already has one, anywhere, may have any. */
export function validateListTypes(schema: JsonSchema, value: unknown, old: unknown, path: string): FieldError[] {
  const errors = [...faults(schema, value, path)];
  return errors.length > 0 && [...faults(schema, old, path)].length > 0 ? [] : errors;
}
