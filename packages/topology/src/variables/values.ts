// One list of variables, held against the definitions of a class.
import { loneValues } from "@orrery/crd";
import { type FieldError, goJson, goQuote, invalid, withSortedKeys } from "@orrery/model";
import type { Variable, VariableDefinition } from "../api/index.ts";

export type Definitions = ReadonlyMap<string, VariableDefinition>;

const asText = (value: unknown): string => goJson(withSortedKeys(value ?? null));

/** The start of a message, up to the end of the value that it shows. */
const SHOWN = /^(Invalid value|Unsupported value|Too many): (?:"(?:[^"\\]|\\.)*"|[^"])*?: (?: in body )?/;

/** Upstream shows the whole variable, as text, whichever part of it is at fault. */
const showing = (value: unknown, faults: readonly FieldError[]): FieldError[] =>
  faults.map((fault) => ({
    ...fault,
    message: fault.message.replace(SHOWN, (_, type: string) => `${type}: ${goQuote(asText(value))}: `),
  }));

/** Values that have no definition, and values that repeat. While there are any, nothing is defaulted. */
export function strayFaults(values: readonly Variable[], definitions: Definitions, path: string): FieldError[] {
  const seen = new Set<string>();
  return values.flatMap(({ name, value }) => {
    const fault = seen.has(name) ? "is set more than once" : !definitions.has(name) && "is not defined";
    seen.add(name);
    return fault ? [invalid(`${path}[${name}]`, asText(value), `variable ${fault}`)] : [];
  });
}

export const withDefaults = (values: readonly Variable[], definitions: Definitions): Variable[] =>
  values.map((variable) => ({
    ...variable,
    value: loneValues().withDefaults(definitions.get(variable.name)?.schema.openAPIV3Schema, variable.value),
  }));

/** `old` is the stored value, which a CEL rule may compare with. */
export function valueFaults(
  { name, schema: { openAPIV3Schema: schema } }: VariableDefinition,
  value: unknown,
  old: unknown,
  path: string,
): FieldError[] {
  const { keywordFaults, unknownFields, ruleFaults } = loneValues();
  const faults = keywordFaults(schema, value ?? null, `${path}.value`);
  if (faults.length > 0) return showing(value, faults);
  const unknown = unknownFields(schema, value).join(",");
  if (!unknown) return showing(value, ruleFaults(schema, value, old, `${path}.value`));
  const why = `${goQuote(unknown)} field(s) are not specified in the variable schema of variable ${goQuote(name)}`;
  return [invalid(path, asText(value), `failed validation: ${why}`)];
}
