import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { type CelType, formatType, types } from "../types.ts";
import type { Value } from "../values.ts";

type Run = Overload["run"];
type Signature = readonly [parameters: readonly CelType[], result: CelType];

/** `name(...)`. Without a `cost`, a call costs 1. */
export function func(name: string, [parameters, result]: Signature, run: Run, cost?: Overload["cost"]): Overload {
  return { name, id: `${name}(${parameters.map(formatType).join(", ")})`, parameters, result, run, cost };
}

/** `receiver.name(...)`, where the receiver is the first parameter. */
export const method: typeof func = (...declaration) => ({ ...func(...declaration), member: true });

/** The price of reading the first argument once. */
export const reading = ([text = null]: readonly Value[]): number => traversalCost(sizeOf(text));

/** Runs a parser from outside CEL, whose refusals become the expression's error. */
export function refusing<T>(Refusal: new () => Error, parse: () => T, prefix = ""): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal ? new EvaluationError(prefix + error.message) : error;
  }
}

/** What `attempt` gives, or undefined where an expression would get an error. */
export function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof EvaluationError) return undefined;
    throw error;
  }
}

/** A library's two ways in: `quantity(text)`, which fails on bad text, and `isQuantity(text)`, which tells. */
export function parsers(
  [name, testName]: readonly [string, string],
  result: CelType,
  parse: Run,
  parameters: readonly CelType[] = [types.string],
): [Overload, Overload] {
  const accepts: Run = (...args) => orUndefined(() => parse(...args)) !== undefined;
  return [func(name, [parameters, result], parse, reading), func(testName, [parameters, types.bool], accepts, reading)];
}

/** The methods that stand in for `<` and `>`, which no library type has. */
export const comparisons = <T extends Value>(type: CelType, order: (a: T, b: T) => number): Overload[] => [
  method("isGreaterThan", [[type, type], types.bool], (a: T, b: T) => order(a, b) > 0),
  method("isLessThan", [[type, type], types.bool], (a: T, b: T) => order(a, b) < 0),
  method("compareTo", [[type, type], types.int], (a: T, b: T) => BigInt(Math.sign(order(a, b)))),
];
