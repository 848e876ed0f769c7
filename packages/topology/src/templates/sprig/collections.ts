// Lists, maps, and the functions that ask whether a value is empty.
import { compareText, equal, isList, isRecord, type JsonRecord, own, sortedEntries, without } from "@orrery/model";
import { Fault } from "../error.ts";
import {
  anything,
  bool,
  dict,
  fn,
  type Functions,
  isNil,
  isTrue,
  list,
  show,
  text,
  typeOf,
  variadic,
} from "../values.ts";
import { jsonOf } from "./encodings.ts";

/** In place, as Sprig does it. A plain assignment would misread the key `__proto__`. */
const set = (map: JsonRecord, key: string, value: unknown): JsonRecord =>
  Object.defineProperty(map, key, { value: value ?? null, enumerable: true, writable: true, configurable: true });

function merge(target: JsonRecord, source: JsonRecord, overwrites: boolean): JsonRecord {
  for (const [key, value] of Object.entries(source)) {
    const present = own(target, key);
    if (isRecord(present) && isRecord(value)) merge(present, value, overwrites);
    else if (overwrites || !isTrue(present)) set(target, key, structuredClone(value));
  }
  return target;
}

const merging = (overwrites: boolean) =>
  variadic([dict], dict, (target, sources) =>
    sources.reduce((merged, source) => merge(merged, source, overwrites), target),
  );

function dig(args: readonly unknown[]): unknown {
  if (args.length < 3) throw new Fault("dig needs at least three arguments");
  const found = args
    .slice(0, -2)
    .reduce((map, key) => (map === undefined ? map : own(dict(map), text(key))), args.at(-1) ?? {});
  return found === undefined ? args.at(-2) : found;
}

function kindOf(value: unknown): string {
  return isNil(value) ? "invalid" : isList(value) ? "slice" : isRecord(value) ? "map" : typeOf(value);
}

const identity = (value: unknown): string => `${typeOf(value)} ${jsonOf(value)}`;
const append = fn([list, anything], (items, item) => [...items, item]);

export const COLLECTIONS: Functions = {
  default: variadic([anything], anything, (fallback, [value]) => (isTrue(value) ? value : fallback)),
  empty: fn([anything], (value) => !isTrue(value)),
  coalesce: variadic([], anything, (values) => values.find(isTrue)),
  all: variadic([], anything, (values) => values.every(isTrue)),
  any: variadic([], anything, (values) => values.some(isTrue)),
  ternary: fn([anything, anything, bool], (yes, no, condition) => (condition ? yes : no)),
  fail: fn([text], (message) => {
    throw new Fault(message);
  }),
  kindOf: fn([anything], kindOf),
  kindIs: fn([text, anything], (kind, value) => kindOf(value) === kind),
  typeOf: fn([anything], typeOf),
  typeIs: fn([text, anything], (type, value) => typeOf(value) === type),
  deepEqual: fn([anything, anything], equal),
  deepCopy: fn([anything], (value) => structuredClone(value)),

  list: variadic([], anything, (items) => items),
  first: fn([list], (items) => items[0]),
  last: fn([list], (items) => items.at(-1)),
  rest: fn([list], (items) => items.slice(1)),
  initial: fn([list], (items) => items.slice(0, -1)),
  append,
  push: append,
  prepend: fn([list, anything], (items, item) => [item, ...items]),
  concat: variadic([], list, (lists) => lists.flat()),
  reverse: fn([list], (items) => items.toReversed()),
  compact: fn([list], (items) => items.filter(isTrue)),
  uniq: fn([list], (items) => [...new Map(items.map((item) => [identity(item), item])).values()]),
  without: variadic([list], anything, (items, unwanted) =>
    items.filter((item) => !unwanted.some((one) => equal(one, item))),
  ),
  has: fn([anything, anything], (wanted, items) => list(items ?? []).some((item) => equal(item, wanted))),
  sortAlpha: fn([list], (items) => items.map(show).toSorted(compareText)),

  dict: variadic([], anything, (args) =>
    Object.fromEntries(
      args.flatMap((key, at) =>
        at % 2 === 0 ? [[show(key), at + 1 < args.length ? (args[at + 1] ?? null) : ""]] : [],
      ),
    ),
  ),
  get: fn([dict, text], (map, key) => (Object.hasOwn(map, key) ? map[key] : "")),
  set: fn([dict, text, anything], set),
  unset: fn([dict, text], (map, key) => Reflect.deleteProperty(map, key) && map),
  hasKey: fn([dict, text], (map, key) => Object.hasOwn(map, key)),
  // Sprig's order is random.
  keys: variadic([], dict, (maps) => maps.flatMap((map) => Object.keys(map).toSorted(compareText))),
  values: fn([dict], (map) => sortedEntries(map).map(([, value]) => value)),
  pick: variadic([dict], text, (map, keys) =>
    Object.fromEntries(Object.entries(map).filter(([key]) => keys.includes(key))),
  ),
  omit: variadic([dict], text, (map, keys) => without(map, ...keys)),
  pluck: variadic([text], dict, (key, maps) => maps.filter((map) => Object.hasOwn(map, key)).map((map) => map[key])),
  dig: variadic([], anything, dig),
  merge: merging(false),
  mergeOverwrite: merging(true),
};
