// The short forms in which the standard functions and the libraries declare their overloads.
import type { Overload } from "./overload.ts";
import { sizeOf, traversalCost } from "./size.ts";
import { type CelType, types } from "./types.ts";
import type { Value } from "./values.ts";

/** It may have optional parameters, and so serve two overloads. */
type Run = (...args: never[]) => Value;

type Signature = readonly [parameters: readonly CelType[], result: CelType];

export const A = types.parameter("A");
export const B = types.parameter("B");

/** `name(...)`. Without a `cost`, a call costs 1. */
export function func(name: string, [parameters, result]: Signature, run: Run, cost?: Overload["cost"]): Overload {
  return { name, parameters, result, run: run as Overload["run"], cost };
}

/** `receiver.name(...)`, where the receiver is the first parameter. */
export const method: typeof func = (...declaration) => ({ ...func(...declaration), member: true });

/** The price of reading the first argument once. */
export const reading = ([first = null]: readonly Value[]): number => traversalCost(sizeOf(first));

/** The methods that stand in for `<` and `>`, which no library type has. */
export const comparisons = <T extends Value>(type: CelType, order: (a: T, b: T) => number): Overload[] => [
  method("isGreaterThan", [[type, type], types.bool], (a: T, b: T) => order(a, b) > 0),
  method("isLessThan", [[type, type], types.bool], (a: T, b: T) => order(a, b) < 0),
  method("compareTo", [[type, type], types.int], (a: T, b: T) => BigInt(Math.sign(order(a, b)))),
];
