import type { ExprOf } from "../ast.ts";
import { EvaluationError, noSuchOverload } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { regexOf } from "../regex.ts";
import { runtimeName, type CelType } from "../types.ts";
import { CelList, CelMap, typeNameOf, type Value } from "../values.ts";
import { attempt, constant, Frame, type Step } from "./frame.ts";

const CONVERSIONS = new Set([
  "bool",
  "int",
  "uint",
  "double",
  "string",
  "bytes",
  "duration",
  "timestamp",
  "dyn",
  "type",
]);
/** Upstream hands these to their first argument, which words the refusal if it knows the function at all. */
const ASKED_OF_RECEIVER = /^([_!@-].*|size|matches|contains|startsWith|endsWith)$/;

/** Of a list or a map, the first member speaks for all. */
function isOfType(value: Value, type: CelType): boolean {
  if (type.kind === "dyn" || type.kind === "parameter") return true;
  if (type.kind === "list")
    return (
      value instanceof CelList &&
      (type.item.kind === "parameter" || value.size === 0 || isOfType(value.get(0), type.item))
    );
  return type.kind === "map" ? value instanceof CelMap : typeNameOf(value) === runtimeName(type);
}

const accepts = ({ parameters }: Overload, args: readonly Value[]) =>
  parameters.every((type, index) => isOfType(args[index] ?? null, type));

const SIZED = ["string", "bytes", "list", "map"];
const NUMERIC = ["int", "uint", "double"];
const TIMES = ["google.protobuf.Duration", "google.protobuf.Timestamp"];
const ORDERED = [...NUMERIC, ...TIMES, "bool", "string", "bytes"];
const KNOWN_TO: Readonly<Record<string, readonly string[]>> = {
  size: SIZED,
  "_+_": [...NUMERIC, ...TIMES, "string", "bytes", "list"],
  "_-_": [...NUMERIC, ...TIMES],
  "_*_": NUMERIC,
  "_/_": NUMERIC,
  "_%_": ["int", "uint"],
  "_<_": ORDERED,
  "_<=_": ORDERED,
  "_>_": ORDERED,
  "_>=_": ORDERED,
};

function refusal(name: string, args: readonly Value[]): EvaluationError {
  const given = args.map(typeNameOf);
  if (!ASKED_OF_RECEIVER.test(name)) return new EvaluationError(`no such overload: ${name}(${given.join(", ")})`);
  return KNOWN_TO[name]?.includes(given[0] ?? "") === false
    ? new EvaluationError(`no such overload: ${name}`)
    : noSuchOverload();
}

/** `x in [1, 2, 3]` is a look-up in a set made ahead, and free. */
function isSetLookUp(name: string, list: Value | undefined): boolean {
  return (
    name === "@in" &&
    list instanceof CelList &&
    [...list].every((item) => ["bool", "string", ...NUMERIC].includes(typeNameOf(item)))
  );
}

const isValue = (outcome: Value | EvaluationError): outcome is Value => !(outcome instanceof EvaluationError);

/** A call that needs all of its arguments. */
export function planStrictCall({ name, overloads }: ExprOf<"call">, operands: readonly Step[]): Step {
  for (const { pattern } of overloads) {
    const literal = pattern === undefined ? undefined : operands[pattern]?.constant;
    if (typeof literal === "string") regexOf(literal);
  }
  // Upstream prices an operator by its overload, and so at 1 if the types left several open.
  const flatCost = isSetLookUp(name, operands[1]?.constant)
    ? 0
    : overloads.length > 1 && /^[_@]/.test(name)
      ? 1
      : undefined;
  const call: Step = (frame) => {
    // Upstream computes every argument and pays for the call, even when an argument has failed.
    const args = operands.map((operand) => attempt(operand, frame));
    if (!args.every(isValue)) {
      frame.charge(flatCost ?? 1);
      throw args.find((arg) => arg instanceof EvaluationError) ?? noSuchOverload();
    }
    const overload = overloads.find((candidate) => accepts(candidate, args));
    let result: Value = null;
    try {
      if (!overload) throw refusal(name, args);
      return (result = overload.run(...args));
    } finally {
      frame.charge(flatCost ?? overload?.cost?.(args, result) ?? 1);
    }
  };
  return CONVERSIONS.has(name) && operands[0]?.constant !== undefined ? constant(call(new Frame({}, Infinity))) : call;
}

/** `&&` and `||`: an operand that is `decisive` decides, even if the other has failed. */
export const planLogical =
  (decisive: boolean, left: Step, right: Step): Step =>
  (frame) => {
    const a = attempt(left, frame);
    if (a === decisive) return decisive;
    const b = attempt(right, frame);
    if (b === decisive) return decisive;
    asBool(a);
    return asBool(b);
  };

export function asBool(outcome: Value | EvaluationError): boolean {
  if (typeof outcome === "boolean") return outcome;
  throw outcome instanceof EvaluationError ? outcome : noSuchOverload();
}
