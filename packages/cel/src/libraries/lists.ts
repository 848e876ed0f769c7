import { compare, equals } from "../compare.ts";
import { A, method } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError, orUndefined } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { add } from "../standard/arithmetic.ts";
import { type CelType, types } from "../types.ts";
import { CelList, CelMap, Duration, Uint, type Value } from "../values.ts";

const { int, uint, double, bool, duration, timestamp, string, bytes, list } = types;
const ORDERED = [int, uint, double, bool, duration, timestamp, string, bytes];
const ZEROS: readonly (readonly [CelType, Value])[] = [
  [int, 0n],
  [uint, new Uint(0n)],
  [double, 0],
  [duration, new Duration(0n)],
];

/** Unlike other prices, this one counts bytes and rounds down: a list of short strings is free. */
function priceOfWalking(value: Value): number {
  exert(1);
  if (typeof value === "string" || value instanceof Uint8Array) return Math.floor(Buffer.byteLength(value) * 0.1);
  if (!(value instanceof CelList || value instanceof CelMap)) return 1;
  const parts =
    value instanceof CelList ? [...value] : [...value.keys()].flatMap((key) => [key, value.get(key) ?? null]);
  return parts.reduce<number>((sum, part) => sum + priceOfWalking(part), 0);
}

const walking = ([items = null]: readonly Value[]): number => priceOfWalking(items);

/** Values that have no order, such as NaN or a string beside a number, pass for equal. */
const order = (a: Value, b: Value): number => orUndefined(() => compare(a, b)) ?? 0;

function isSorted(items: CelList): boolean {
  return [...items].every((item, index) => index === 0 || order(items.get(index - 1), item) <= 0);
}

const extreme = (name: string, direction: 1 | -1) => (items: CelList) => {
  if (items.size === 0) throw new EvaluationError(`${name} called on empty list`);
  return [...items].reduce((best, item) => (order(item, best) === direction ? item : best));
};

const search = (name: string, find: "findIndex" | "findLastIndex"): Overload =>
  method(
    name,
    [[list(A), A], int],
    (items: CelList, wanted: Value) => BigInt([...items][find]((item) => equals(item, wanted))),
    walking,
  );

export const lists: readonly Overload[] = [
  ...ORDERED.flatMap((item) => [
    method("isSorted", [[list(item)], bool], isSorted, walking),
    method("min", [[list(item)], item], extreme("min", -1), walking),
    method("max", [[list(item)], item], extreme("max", 1), walking),
  ]),
  ...ZEROS.map(([item, zero]) =>
    method("sum", [[list(item)], item], (items: CelList) => [...items].reduce((a, b) => add(a, b), zero), walking),
  ),
  search("indexOf", "findIndex"),
  search("lastIndexOf", "findLastIndex"),
];
