// How large Kubernetes takes a value to be, from its schema alone: where no bound is given, as large as fits in a request.
import type { Extent } from "@orrery/cel";
import { MAX_REQUEST_BYTES } from "@orrery/model";
import { type JsonSchema, valuesOf } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { isReserved, unescapeName } from "../rules/property-names.ts";
import { fieldSchema, isTyped, viewOf } from "../rules/schema-view.ts";

/** Less the quotes or brackets around the value. */
const ROOM = MAX_REQUEST_BYTES - 2;

export type BoundKeyword = "maxLength" | "maxItems" | "maxProperties";

export interface Located {
  readonly schema: JsonSchema;
  /** As the API server spells it. */
  readonly path: string;
}

/** Gives the bound of a string, list or map. Explanations pass their own, to ask what another bound would cost. */
export type Bounds = (node: Located, keyword: BoundKeyword) => number | undefined;

export const asWritten: Bounds = ({ schema }, keyword) => schema[keyword];

const TIME_FORMATS = new Map([
  ["duration", { least: 3, most: 32 }],
  ["date", { least: 12, most: 12 }],
  ["date-time", { least: 21, most: 32 }],
]);

const leastObjectBytes = perSchema((schema): number => {
  const required = new Set(schema.required);
  let bytes = 2;
  for (const [name, property] of Object.entries(viewOf(schema).properties ?? {})) {
    if (required.has(name) && (property.default ?? undefined) === undefined && isTyped(property))
      bytes += Buffer.byteLength(name) + 4 + leastBytes(property);
  }
  return bytes;
});

/** The length of the shortest JSON that the schema allows. */
export function leastBytes(schema: JsonSchema): number {
  if (schema["x-kubernetes-int-or-string"]) return 1;
  switch (schema.type ?? "") {
    case "boolean":
      return 4;
    case "string":
      return TIME_FORMATS.get(schema.format ?? "")?.least ?? 2;
    case "array":
      return 2;
    case "object":
      return valuesOf(schema) ? 2 : leastObjectBytes(schema);
    default:
      return 1;
  }
}

function stringSize(node: Located, bounds: Bounds): number {
  const { format = "", enum: choices = [], type } = node.schema;
  const isString = type === "string";
  const fixed = isString ? TIME_FORMATS.get(format) : undefined;
  if (fixed) return fixed.most;
  if (isString && format === "byte") return bounds(node, "maxLength") ?? ROOM;
  if (isString && choices.length > 0 && node.schema.maxLength === undefined)
    return choices.reduce<number>(
      (most, each) => Math.max(most, typeof each === "string" ? Buffer.byteLength(each) : 0),
      0,
    );
  const length = bounds(node, "maxLength");
  return length === undefined ? ROOM : 4 * length;
}

function sizeOf(node: Located, bounds: Bounds): number {
  const { schema } = node;
  if (schema.type === "string" || schema["x-kubernetes-int-or-string"]) return stringSize(node, bounds);
  if (schema.type === "array" && schema.items)
    return bounds(node, "maxItems") ?? Math.floor(ROOM / (leastBytes(schema.items) + 1));
  const values = valuesOf(schema);
  return values ? (bounds(node, "maxProperties") ?? Math.floor(ROOM / (leastBytes(values) + 6))) : 0;
}

/** Kubernetes forgets that the keys of a map have a length. */
const KEY: Extent = { size: () => 0n, field: () => undefined, member: () => undefined, key: () => undefined };

export function extentOf(node: Located, bounds: Bounds): Extent {
  const { schema, path } = node;
  const values = valuesOf(schema);
  const below = (child: JsonSchema | undefined, step: string) =>
    child && extentOf({ schema: viewOf(child), path: `${path}.${step}` }, bounds);
  return {
    size: () => BigInt(Math.max(sizeOf(node, bounds), 0)),
    // A rule may say `self.namespace`, but only `self.__namespace__` has a size.
    field: (name) =>
      values || isReserved(name) ? undefined : below(fieldSchema(schema, name), `properties[${unescapeName(name)}]`),
    member: () => (values ? below(values, "additionalProperties") : below(schema.items, "items")),
    key: () => values && KEY,
  };
}
