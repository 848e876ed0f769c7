import {
  type CelList,
  type CelType,
  compile,
  EvaluationError,
  func,
  kubernetesLibraries,
  method,
  type Overload,
  typeNameOf,
  types,
  type Value,
} from "@orrery/cel";
import { InputError, type JsonRecord } from "@orrery/model";
import { hashOf, hashOfParts, sanitize, truncate } from "./name-hash.ts";
import type { NameScheme, NameSite } from "./site.ts";

/** What Kubernetes allows one validation rule. */
const COST_LIMIT = 1_000_000;

const { string, int } = types;

function cut(text: string, length: bigint): string {
  if (length < 0n) throw new EvaluationError(`cannot truncate to ${length} characters`);
  return truncate(text, Number(length));
}

/** Each reads both ways: `truncate(name, 20)` and `name.truncate(20)`. */
const FUNCTIONS: readonly Overload[] = [
  ...kubernetesLibraries,
  ...[func, method].flatMap((declare) => [
    declare("hash", [[string], string], hashOf),
    declare("hash", [[types.list(string)], string], (parts: CelList) => hashOfParts(Array.from(parts, String))),
    declare("truncate", [[string, int], string], cut),
    declare("sanitize", [[string], string], sanitize),
  ]),
];

/** An input that is not given is an empty string, or -1. */
function valueOf(given: unknown, type: CelType): Value {
  if (type === int) return BigInt(typeof given === "number" ? given : -1);
  return typeof given === "string" ? given : "";
}

export function celScheme(site: NameSite, expression: string): NameScheme {
  const id = `{cel: ${expression}}`;
  const declared = Object.entries({ ...site.example, collisionCount: 0 }).map(
    ([input, example]) => [input, typeof example === "number" ? int : string] as const,
  );
  const compiled = compile(expression, { variables: Object.fromEntries(declared), functions: FUNCTIONS });
  if (!compiled.ok) {
    const inputs = declared.map(([input]) => input).join(", ");
    throw new InputError(`the ${site.id} scheme ${id} does not compile (its inputs are ${inputs}): ${compiled.error}`);
  }

  // No input tells the pods of one owner apart, so there an expression gives a prefix, as upstream does.
  const isPrefix = "generateName" in site.schemes[0].name(site.example, 0);
  return {
    id,
    name(inputs, collisionCount) {
      const given: JsonRecord = { ...inputs, collisionCount };
      const variables = Object.fromEntries(declared.map(([input, type]) => [input, valueOf(given[input], type)]));
      const result = compiled.program.evaluate(variables, { costLimit: COST_LIMIT });
      if (result.outcome === "value" && typeof result.value === "string") {
        return isPrefix ? { generateName: result.value } : { name: result.value };
      }
      const fault = result.outcome === "value" ? `it gave ${typeNameOf(result.value)}, not a string` : result.error;
      throw new InputError(`the ${site.id} scheme ${id} failed for ${JSON.stringify(given)}: ${fault}`);
    },
  };
}
