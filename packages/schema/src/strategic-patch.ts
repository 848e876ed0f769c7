import {
  type Field,
  fieldOf,
  goPrint,
  isList,
  isRecord,
  type JsonRecord,
  own,
  type Schema,
  schemaOfKey,
} from "@orrery/model";
import { arrange, follows, identityOf, itemsOf, type List, ranks } from "./merged-list.ts";
import { inapplicable, PatchError } from "./patch-error.ts";
import { goKindOf, jsonTypeOf } from "./scalars.ts";

export const PATCH = "$patch";
export const RETAIN_KEYS = "$retainKeys";
export const SET_ORDER = "$setElementOrder";
export const DELETE_FROM_LIST = "$deleteFromPrimitiveList";

const malformed = (what: string) => new PatchError("malformed", `invalid patch format of ${what}`);
const directiveOf = (value: unknown): unknown => (isRecord(value) ? own(value, PATCH) : undefined);
const isContent = (value: unknown): boolean => directiveOf(value) === undefined;
const unknownDirective = (holder: unknown) =>
  inapplicable(`unknown patch type: ${goPrint(directiveOf(holder))} in map: ${goPrint(holder)}`);

/** A part of the patch that has nothing to merge with. */
function standingAlone(value: unknown): unknown {
  if (isList(value)) return value.filter(isContent).map(standingAlone);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && isContent(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, standingAlone(item)]));
}

function mergeLists(original: List, patch: List, field: Field, order?: List): List {
  const types = new Set([...original, ...patch].map((item) => (item === null ? "nil" : jsonTypeOf(item))));
  if (types.size > 1) throw inapplicable(`list element types are not identical: ${goPrint([original, patch])}`);

  const content = patch.filter(isContent);
  const deleted = new Set<unknown>();
  for (const item of patch) {
    const directive = directiveOf(item);
    if (directive === "replace") return order ? arrange(content, order, original, field) : content;
    if (directive === "merge") throw inapplicable("merging lists cannot yet be specified in the patch");
    if (directive === "delete") deleted.add(identityOf(item, field));
    else if (directive !== undefined) throw unknownDirective(item);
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
  // Upstream deletes and appends in place, so new items that fill the room of deleted ones count as having been there.
  return order
    ? arrange(merged, order, merged.slice(0, original.length), field)
    : arrange(merged, content, kept, field);
}

function mergeValue(original: unknown, patch: unknown, key: string, parent: Schema | undefined): unknown {
  const field = fieldOf(parent, key);
  if (isRecord(original) && isRecord(patch) && field?.replaces) return patch;
  if (isRecord(original) && isRecord(patch)) return mergeRecords(original, patch, schemaOfKey(parent, key));
  if (isList(original) && isList(patch) && field?.merges) return mergeLists(original, patch, field);
  return patch !== null && isContent(patch) ? standingAlone(patch) : undefined;
}

/** `mergeValue` for a list that has a `$setElementOrder`. */
function mergeInOrder(
  original: unknown,
  patch: unknown,
  order: unknown,
  key: string,
  parent: Schema | undefined,
): unknown {
  const asList = (value: unknown): List => {
    if (value === undefined || isList(value)) return value ?? [];
    throw inapplicable(`expected a []interface {}, but received a ${goKindOf(value)}`);
  };
  const [wanted, before, changes] = [asList(order), asList(original), asList(patch)];
  const field = fieldOf(parent, key);
  if (!field) {
    const struct = parent?.typeName.split(".").at(-1) ?? "";
    throw inapplicable(`unable to find api field in struct ${struct} for the json field "${key}"`);
  }
  if (wanted.length > 0 && !follows(changes.filter(isContent), wanted, field)) {
    const mismatch = `${goPrint(changes)}\n doesn't match ${SET_ORDER} list:\n${goPrint(wanted)}`;
    throw inapplicable(`The order in patch list:\n${mismatch}\n`);
  }
  if (original !== undefined && field.merges) return mergeLists(before, changes, field, wanted);
  const list = patch === undefined ? original : standingAlone(patch);
  return isList(list) ? arrange(list, wanted, before, field) : undefined;
}

/** The key of the list that a directive such as `$setElementOrder/env` is about. */
function listNamed(key: string, directive: string, what: string): string {
  if (!key.startsWith(`${directive}/`)) throw malformed(what);
  return key.slice(directive.length + 1);
}

function retainedKeys(patch: JsonRecord): Set<unknown> | undefined {
  const retained = own(patch, RETAIN_KEYS);
  if (retained === undefined) return undefined;
  const keys = new Set(isList(retained) ? retained : []);
  const isCovered = ([key, value]: [string, unknown]) => key.startsWith("$") || value === null || keys.has(key);
  if (!isList(retained) || !Object.entries(patch).every(isCovered)) throw malformed("retainKeys");
  return keys;
}

function mergeRecords(original: JsonRecord, patch: JsonRecord, schema: Schema | undefined): JsonRecord {
  const { [PATCH]: directive, [RETAIN_KEYS]: _, ...changes } = patch;
  if (directive === "replace") return changes;
  if (directive === "delete") return {};
  if (directive !== undefined) throw unknownDirective(patch);

  const retained = retainedKeys(patch);
  const merged = new Map(Object.entries(original).filter(([key]) => retained?.has(key) ?? true));
  const put = (key: string, value: unknown) => (value === undefined ? merged.delete(key) : merged.set(key, value));
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith(SET_ORDER)) {
      const name = listNamed(key, SET_ORDER, "setElementOrder list");
      put(name, mergeInOrder(merged.get(name), own(changes, name), value, name, schema));
    } else if (
      value !== undefined &&
      !key.startsWith(DELETE_FROM_LIST) &&
      !Object.hasOwn(changes, `${SET_ORDER}/${key}`)
    ) {
      put(key, mergeValue(merged.get(key), value, key, schema));
    }
  }
  for (const [key, value] of Object.entries(changes)) {
    if (!key.startsWith(DELETE_FROM_LIST)) continue;
    const name = listNamed(key, DELETE_FROM_LIST, "primitive list");
    const [list, unwanted] = [merged.get(name), new Set(isList(value) ? value : [])];
    if (isList(list))
      put(
        name,
        list.filter((item) => !unwanted.has(item)),
      );
  }
  return Object.fromEntries(merged);
}

/** A merge patch that merges some lists by a key, as the schema says, and takes `$` directives. */
export const strategicPatch = mergeRecords;
