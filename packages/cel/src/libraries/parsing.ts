import { func, reading } from "../declare.ts";
import { EvaluationError, orUndefined } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { type CelType, types } from "../types.ts";

type Run = Overload["run"];

/** Runs a parser from outside CEL, whose refusals become the expression's error. */
export function refusing<T>(Refusal: new () => Error, parse: () => T, prefix = ""): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal ? new EvaluationError(prefix + error.message) : error;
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
