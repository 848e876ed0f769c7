import { compare, equals } from "../compare.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { types } from "../types.ts";
import type { Value } from "../values.ts";
import { A, func, idOf } from "./declare.ts";

const { bool, int, uint, double, string, bytes, duration, timestamp } = types;

const ORDERINGS: readonly (readonly [name: string, id: string, holds: (order: number) => boolean])[] = [
  ["_<_", "less", (order) => order < 0],
  ["_<=_", "less_equals", (order) => order <= 0],
  ["_>_", "greater", (order) => order > 0],
  ["_>=_", "greater_equals", (order) => order >= 0],
];
const NUMBERS = [int, uint, double];
const ORDERED_PAIRS = [
  ...NUMBERS.flatMap((a) => NUMBERS.map((b) => [a, b] as const)),
  ...[bool, string, bytes, duration, timestamp].map((type) => [type, type] as const),
];

const readingShorter = ([a = null, b = null]: readonly Value[]) => traversalCost(Math.min(sizeOf(a), sizeOf(b)));

export const logic: readonly Overload[] = [
  func("!_", "logical_not", [bool], bool, (a: boolean) => !a),
  // The evaluator does not call these three, as it may leave an operand out.
  func("_&&_", "logical_and", [bool, bool], bool, (a: boolean, b: boolean) => a && b),
  func("_||_", "logical_or", [bool, bool], bool, (a: boolean, b: boolean) => a || b),
  func("_?_:_", "conditional", [bool, A, A], A, (test: boolean, a: Value, b: Value) => (test ? a : b)),
  func("_==_", "equals", [A, A], bool, equals, readingShorter),
  func("_!=_", "not_equals", [A, A], bool, (a, b) => !equals(a, b), readingShorter),
  ...ORDERINGS.flatMap(([name, id, holds]) =>
    ORDERED_PAIRS.map(([left, right]) =>
      func(
        name,
        [id, ...new Set([idOf(left), idOf(right)])].join("_"),
        [left, right],
        bool,
        (a, b) => holds(compare(a, b)),
        left === string || left === bytes ? readingShorter : undefined,
      ),
    ),
  ),
];
