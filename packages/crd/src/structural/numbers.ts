import { goFloat } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";

function isMultiple(value: number, factor: number): boolean {
  const quotient = factor < 1 ? (1 / factor) * value : value / factor;
  return Math.abs(quotient - Math.round(quotient)) <= 1e-9 * Math.abs(quotient);
}

/** What is wrong with the number called `name`, and the number that the error shows. */
type Fault = readonly [shown: string, detail: string];

export function* numberFaults(schema: JsonSchema, value: number, name: () => string): Iterable<Fault> {
  // Upstream holds a whole number against the whole part of each bound.
  const isWhole = Number.isInteger(value);
  const [factor, minimum, maximum] = [schema.multipleOf, schema.minimum, schema.maximum].map((bound) =>
    isWhole && bound !== undefined ? Math.trunc(bound) : bound,
  );
  const show = isWhole ? String : goFloat;
  const should = (demand: string): Fault => [show(value), `${name()} in body should be ${demand}`];
  if (factor !== undefined && factor <= 0) {
    yield [show(factor), `factor MultipleOf declared for ${name()} must be positive: ${show(factor)}`];
  } else if (factor !== undefined && !(isWhole ? value % factor === 0 : isMultiple(value, factor))) {
    yield should(`a multiple of ${show(factor)}`);
  }
  if (minimum !== undefined && (schema.exclusiveMinimum ? value <= minimum : value < minimum)) {
    yield should(`greater than ${schema.exclusiveMinimum ? "" : "or equal to "}${show(minimum)}`);
  }
  if (maximum !== undefined && (schema.exclusiveMaximum ? value >= maximum : value > maximum)) {
    yield should(`less than ${schema.exclusiveMaximum ? "" : "or equal to "}${show(maximum)}`);
  }
}
