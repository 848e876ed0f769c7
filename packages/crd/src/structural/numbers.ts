import type { JsonSchema } from "../json-schema.ts";

/** Go's `%v` of a float64, which has an exponent sooner than JavaScript's. */
function goFloat(number: number): string {
  const [digits = "", exponent = ""] = number.toExponential().split("e");
  const isPlain = Number(exponent) >= -4 && Number(exponent) < 6;
  return isPlain ? String(number) : `${digits}e${exponent.charAt(0)}${exponent.slice(1).padStart(2, "0")}`;
}

function isMultiple(value: number, factor: number): boolean {
  const quotient = factor < 1 ? (1 / factor) * value : value / factor;
  return Math.abs(quotient - Math.round(quotient)) <= 1e-9 * Math.abs(quotient);
}

export function* numberFaults(schema: JsonSchema, value: number): Iterable<string> {
  // Upstream holds a whole number against the whole part of each bound.
  const isWhole = Number.isInteger(value);
  const [factor, minimum, maximum] = [schema.multipleOf, schema.minimum, schema.maximum].map((bound) =>
    isWhole && bound !== undefined ? Math.trunc(bound) : bound,
  );
  const show = isWhole ? String : goFloat;
  if (factor !== undefined && !(isWhole ? value % factor === 0 : isMultiple(value, factor))) {
    yield `should be a multiple of ${show(factor)}`;
  }
  if (minimum !== undefined && (schema.exclusiveMinimum ? value <= minimum : value < minimum)) {
    yield `should be greater than ${schema.exclusiveMinimum ? "" : "or equal to "}${show(minimum)}`;
  }
  if (maximum !== undefined && (schema.exclusiveMaximum ? value >= maximum : value > maximum)) {
    yield `should be less than ${schema.exclusiveMaximum ? "" : "or equal to "}${show(maximum)}`;
  }
}
