// Which part of the old object a part of the new one continues. Ratcheting and transition rules both depend on it.
import { equal, isList, isRecord, own, withSortedKeys } from "@orrery/model";
import { type JsonSchema, schemaOfProperty } from "../json-schema.ts";

/** Equal for equal values, and fit to be the key of a Map. */
export function identityOf(value: unknown): unknown {
  if (typeof value === "string") return value.startsWith("\0") ? `\0${value}` : value;
  return typeof value === "object" && value !== null ? `\0${JSON.stringify(withSortedKeys(value))}` : value;
}

/** What tells an item of a map list from the others. */
export function keyOf(item: unknown, keys: readonly string[]): unknown {
  if (!isRecord(item)) return undefined;
  const [first = ""] = keys;
  return identityOf(
    keys.length === 1 ? own(item, first) : keys.map((key) => (Object.hasOwn(item, key) ? [item[key]] : [])),
  );
}

/** Finds the old item that a new one continues. Only the items of a map list have one: positions say nothing. */
export function oldItemFinder(list: JsonSchema, old: unknown): (item: unknown) => unknown {
  if (list["x-kubernetes-list-type"] !== "map" || !isList(old)) return () => undefined;
  const keys = list["x-kubernetes-list-map-keys"] ?? [];
  const hasKey = (item: unknown) => isRecord(item) && keys.every((key) => typeof (own(item, key) ?? null) !== "object");
  const byKey = new Map(
    old
      .filter(hasKey)
      .map((item) => [keyOf(item, keys), item] as const)
      .reverse(),
  );
  return (item) => byKey.get(keyOf(item, keys));
}

/** Equality, except that the order of a map list does not count, and what has no schema or no key always differs. */
export function isUnchanged(schema: JsonSchema | undefined, value: unknown, old: unknown): boolean {
  if (!schema || old === undefined) return false;
  if (isRecord(value) && isRecord(old)) {
    const keys = Object.keys(value);
    return (
      keys.length === Object.keys(old).length &&
      keys.every((key) => isUnchanged(schemaOfProperty(schema, key), value[key], own(old, key)))
    );
  }
  if (schema["x-kubernetes-list-type"] === "map" && isList(value) && isList(old)) {
    const oldItem = oldItemFinder(schema, old);
    return value.length === old.length && value.every((item) => isUnchanged(schema.items, item, oldItem(item)));
  }
  return equal(value, old);
}
