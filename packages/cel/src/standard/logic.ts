import { compare, equals } from "../compare.ts";
import { A, func } from "../declare.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { types } from "../types.ts";
import type { Value } from "../values.ts";

const { bool, int, uint, double, string, bytes, duration, timestamp } = types;

const ORDERINGS: readonly (readonly [name: string, holds: (order: number) => boolean])[] = [
  ["_<_", (order) => order < 0],
  ["_<=_", (order) => order <= 0],
  ["_>_", (order) => order > 0],
  ["_>=_", (order) => order >= 0],
];
const NUMBERS = [int, uint, double];
const ORDERED_PAIRS = [
  ...NUMBERS.flatMap((a) => NUMBERS.map((b) => [a, b] as const)),
  ...[bool, string, bytes, duration, timestamp].map((type) => [type, type] as const),
];

const readingShorter = ([a = null, b = null]: readonly Value[]) => traversalCost(Math.min(sizeOf(a), sizeOf(b)));

export const logic: readonly Overload[] = [
  func("!_", [[bool], bool], (a: boolean) => !a),
  // The evaluator does not call these three, as it may leave an operand out.
  func("_&&_", [[bool, bool], bool], (a: boolean, b: boolean) => a && b),
  func("_||_", [[bool, bool], bool], (a: boolean, b: boolean) => a || b),
  func("_?_:_", [[bool, A, A], A], (test: boolean, a: Value, b: Value) => (test ? a : b)),
  func("_==_", [[A, A], bool], equals, readingShorter),
  func("_!=_", [[A, A], bool], (a: Value, b: Value) => !equals(a, b), readingShorter),
  ...ORDERINGS.flatMap(([name, holds]) =>
    ORDERED_PAIRS.map(([left, right]) =>
      func(
        name,
        [[left, right], bool],
        (a: Value, b: Value) => holds(compare(a, b)),
        left === string || left === bytes ? readingShorter : undefined,
      ),
    ),
  ),
];
