import {
  type Field,
  fieldOf,
  isList,
  isRecord,
  type JsonRecord,
  own,
  type Schema,
  schemaOfKey,
  sortedEntries,
} from "@orrery/model";
import { PatchError } from "./patch-error.ts";

export const PATCH = "$patch";
export const RETAIN_KEYS = "$retainKeys";
export const SET_ORDER = "$setElementOrder/";
export const DELETE_FROM_LIST = "$deleteFromPrimitiveList/";

type List = readonly unknown[];

const inapplicable = (why: string) => new PatchError("inapplicable", why);
const directiveOf = (value: unknown): unknown => (isRecord(value) ? own(value, PATCH) : undefined);

/** Errors show values as Go prints them. */
function goPrint(value: unknown): string {
  if (isList(value)) return `[${value.map(goPrint).join(" ")}]`;
  if (!isRecord(value)) return value === null ? "<nil>" : typeof value === "string" ? value : JSON.stringify(value);
  return `map[${sortedEntries(value)
    .map(([key, item]) => `${key}:${goPrint(item)}`)
    .join(" ")}]`;
}

/** What tells an item of a merged list from the others. */
export function identityOf(item: unknown, { mergeKey }: Field): unknown {
  if (mergeKey === undefined) return item;
  const identity = isRecord(item) ? own(item, mergeKey) : undefined;
  if (identity !== undefined) return identity;
  throw inapplicable(`map: ${goPrint(item)} does not contain declared merge key: ${mergeKey}`);
}

export const itemsOf = ({ schema }: Field): Schema | undefined => (schema.type === "list" ? schema.items : undefined);

/** A part of the patch that has nothing to merge with. */
function standingAlone(value: unknown): unknown {
  if (isList(value)) return value.filter((item) => directiveOf(item) === undefined).map(standingAlone);
  if (!isRecord(value)) return value;
  const isContent = ([key, item]: [string, unknown]) =>
    item !== null && directiveOf(item) === undefined && key !== RETAIN_KEYS && !/^\$\w+\//.test(key);
  return Object.fromEntries(
    Object.entries(value)
      .filter(isContent)
      .map(([key, item]) => [key, standingAlone(item)]),
  );
}

function ranks(list: List, field: Field): Map<unknown, number> {
  return new Map(list.map((item, index) => [identityOf(item, field), index] as const).toReversed());
}

/**
 * Items that `wanted` names come in its order. The others keep their place among those that were there before,
 * and give way to new ones.
 */
function arrange(merged: List, wanted: List, original: List, field: Field): List {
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

function mergeLists(original: List, patch: List, field: Field): List {
  const content = patch.filter((item) => directiveOf(item) === undefined);
  const deleted = new Set<unknown>();
  for (const item of patch) {
    const directive = directiveOf(item);
    if (directive === "replace") return content;
    if (directive === "delete") deleted.add(identityOf(item, field));
    else if (directive !== undefined)
      throw inapplicable(`unknown patch type: ${goPrint(directive)} in map: ${goPrint(item)}`);
  }
  const kept = original.filter((item) => !deleted.has(identityOf(item, field)));
  const merged = [...kept];
  const places = ranks(kept, field);
  for (const item of content) {
    const identity = identityOf(item, field);
    const place = places.get(identity) ?? merged.length;
    places.set(identity, place);
    const existing = merged[place];
    merged[place] = isRecord(existing) && isRecord(item) ? mergeRecords(existing, item, itemsOf(field)) : item;
  }
  return arrange(merged, content, kept, field);
}

function mergeValue(original: unknown, patch: unknown, schema: Schema | undefined, field: Field | undefined): unknown {
  if (isRecord(original) && isRecord(patch)) return mergeRecords(original, patch, schema);
  if (isList(original) && isList(patch) && field?.merges) return mergeLists(original, patch, field);
  return directiveOf(patch) === undefined ? standingAlone(patch) : undefined;
}

function listDirective(key: string, value: unknown): List {
  if (!isList(value)) throw new PatchError("malformed", `invalid patch format of ${key.slice(1).split("/")[0]}`);
  return value;
}

function mergeRecords(original: JsonRecord, patch: JsonRecord, schema: Schema | undefined): JsonRecord {
  const { [PATCH]: directive, [RETAIN_KEYS]: retained, ...changes } = patch;
  if (directive === "replace") return changes;
  if (directive === "delete") return {};
  if (directive !== undefined)
    throw inapplicable(`unknown patch type: ${goPrint(directive)} in map: ${goPrint(patch)}`);

  const keep = retained === undefined ? undefined : new Set(listDirective(RETAIN_KEYS, retained));
  const merged = new Map(Object.entries(original).filter(([key]) => keep?.has(key) ?? true));
  const isListDirective = (key: string) => key.startsWith(SET_ORDER) || key.startsWith(DELETE_FROM_LIST);
  for (const [key, value] of Object.entries(changes)) {
    if (isListDirective(key) || value === undefined) continue;
    if (keep && value !== null && !keep.has(key))
      throw new PatchError("malformed", "invalid patch format of retainKeys");
    if (value === null) merged.delete(key);
    else merged.set(key, mergeValue(merged.get(key), value, schemaOfKey(schema, key), fieldOf(schema, key)));
  }
  for (const [key, value] of Object.entries(changes).filter(([name]) => isListDirective(name))) {
    const name = key.slice(key.indexOf("/") + 1);
    const [list, before, field] = [merged.get(name), own(original, name), fieldOf(schema, name)];
    const named = listDirective(key, value);
    if (!isList(list) || !field) continue;
    if (key.startsWith(SET_ORDER)) {
      merged.set(name, arrange(list, named, isList(before) ? before : [], field));
    } else {
      const unwanted = new Set(named);
      merged.set(
        name,
        list.filter((item) => !unwanted.has(item)),
      );
    }
  }
  return Object.fromEntries(merged);
}

/** A merge patch that merges some lists by a key, as the schema says, and takes `$` directives. */
export function strategicPatch(document: unknown, patch: unknown, schema: Schema): unknown {
  if (!isRecord(document) || !isRecord(patch)) throw new PatchError("malformed", "invalid JSON document");
  return mergeRecords(document, patch, schema);
}
