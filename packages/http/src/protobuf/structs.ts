// Turns a message into the JSON that Go would write for the same struct.
import { type FieldRow, jsonNameOf, typeTable } from "@orrery/builtins";
import { type JsonRecord, MAX_DEPTH } from "@orrery/model";
import { checkItemCount } from "../request/list-items.ts";
import { SCALARS, tooDeep } from "./scalars.ts";
import { asInteger, asIntegers, asMessage, asText, type Message, single, type WireValue } from "./wire-format.ts";

type Read = (value: WireValue | undefined, depth: number) => unknown;

const readJsonSchema = (value: WireValue | undefined, depth: number) =>
  readStruct("apiextensions.v1.JSONSchemaProps", value, depth);

/** Reads a message that holds either a schema, in the field `number`, or something else. */
function schemaOr(number: number, other: (message: Message, depth: number) => unknown): Read {
  return (value, depth) => {
    const message = asMessage(value);
    return message.has(number) ? readJsonSchema(single(message, number), depth) : other(message, depth);
  };
}

/** The either-or types of a CustomResourceDefinition's schema, by Go type. */
const UNIONS: Readonly<Record<string, Read>> = {
  "*v1.JSONSchemaPropsOrArray": schemaOr(1, (rest, depth) => rest.get(2)?.map((one) => readJsonSchema(one, depth + 1))),
  "*v1.JSONSchemaPropsOrBool": schemaOr(2, (rest) => asInteger(single(rest, 1)) !== 0),
  "v1.JSONSchemaDependencies": schemaOr(1, (rest) => rest.get(2)?.map(asText)),
};

function readerOf(shape: string, goType: string): Read {
  // A map cannot hold a repeated value, so such a list is wrapped in a message.
  if (shape === "[]string") return (value) => (asMessage(value).get(1) ?? []).map(asText);
  return UNIONS[goType] ?? SCALARS[shape] ?? ((value, depth) => readStruct(shape, value, depth));
}

function readField([, shape, , goType]: FieldRow, values: readonly WireValue[], depth: number): unknown {
  if (shape.startsWith("[]")) checkItemCount(values.length);
  if (shape.startsWith("[]int")) return values.flatMap(asIntegers);
  const read = readerOf(shape.replace(/^(\[\]|\{\})?\*?/, ""), goType);
  if (shape.startsWith("[]")) return values.map((item) => read(item, depth + 1));
  if (!shape.startsWith("{}")) return read(values.at(-1), depth);
  return Object.fromEntries(
    values.map((value) => {
      const entry = asMessage(value);
      return [asText(single(entry, 1)), read(single(entry, 2), depth + 1)];
    }),
  );
}

/** Go sends the zero of every field that is no pointer: `paused: false` says nothing, but `replicas: 0` does. */
function isUnset([jsonTag, shape]: FieldRow, value: unknown): boolean {
  return value === null || (!value && !shape.startsWith("*") && jsonTag.includes("omitempty"));
}

/** Fields with unknown numbers are passed over, as those of a newer client must be. */
export function readStruct(struct: string, bytes: WireValue | undefined, depth: number): JsonRecord {
  if (depth >= MAX_DEPTH) throw tooDeep();
  const message = asMessage(bytes);
  const record: Record<string, unknown> = {};
  if (message.size === 0) return record;
  for (const row of typeTable.structs[struct]?.fields ?? []) {
    const values = message.get(row[4]);
    if (!values) continue;
    const name = jsonNameOf(row);
    const isInlined = name === "";
    const value = readField(row, values, isInlined ? depth : depth + 1);
    if (isInlined) Object.assign(record, value);
    else if (!isUnset(row, value)) record[name] = value;
  }
  return record;
}
