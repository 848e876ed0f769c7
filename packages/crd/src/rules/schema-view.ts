// What rules can see of a schema. This needs no CEL, so it can tell whether CEL must be loaded at all.
import { own } from "@orrery/model";
import { type JsonSchema, type ValidationRule, valuesOf } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { escapeName, isReserved, unescapeName } from "./property-names.ts";

export const rulesOf = (schema: JsonSchema): readonly ValidationRule[] => schema["x-kubernetes-validations"] ?? [];

/** Whether there is a rule on this node or below it. */
export const hasRules: (schema: JsonSchema) => boolean = perSchema(
  (schema) =>
    rulesOf(schema).length > 0 ||
    [schema.items, valuesOf(schema), ...Object.values(schema.properties ?? {})].some(
      (child) => child && hasRules(child),
    ),
);

const STRING: JsonSchema = { type: "string" };
const METADATA: JsonSchema = { type: "object", properties: { name: STRING, generateName: STRING } };

/** A resource always shows rules these four fields, and no other metadata unless its schema declares all four. */
export const asResource = perSchema((schema): JsonSchema => {
  const { apiVersion, kind, metadata } = schema.properties ?? {};
  const { name, generateName } = metadata?.properties ?? {};
  if ([apiVersion, kind, name, generateName].every((field) => field?.type === "string")) return schema;
  return { ...schema, properties: { ...schema.properties, apiVersion: STRING, kind: STRING, metadata: METADATA } };
});

export const viewOf = (schema: JsonSchema): JsonSchema =>
  schema["x-kubernetes-embedded-resource"] ? asResource(schema) : schema;

/** Data of no declared type is hidden from rules, and so is a list or map of it. */
export function isTyped(schema: JsonSchema | undefined): schema is JsonSchema {
  if (!schema) return false;
  if (schema["x-kubernetes-int-or-string"]) return true;
  if (schema.type === "array") return isTyped(schema.items);
  if (schema.type === "object") return !valuesOf(schema) || isTyped(valuesOf(schema));
  return ["string", "integer", "number", "boolean"].includes(schema.type ?? "");
}

/** The schema of the field that a rule calls `name`. A reserved word may go unescaped after a dot. */
export function fieldSchema(object: JsonSchema, name: string): JsonSchema | undefined {
  const property = unescapeName(name);
  if (property === undefined || (escapeName(property) !== name && !isReserved(name))) return undefined;
  const field = own(viewOf(object).properties, property);
  return isTyped(field) ? viewOf(field) : undefined;
}
