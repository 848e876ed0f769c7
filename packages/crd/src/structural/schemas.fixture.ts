// Short ways to write schemas and to check values, for tests.
import type { FieldError, FieldErrors } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { validateEmbedded, validateKeywords, validateListTypes } from "./index.ts";

export const text: JsonSchema = { type: "string" };
export const PRESERVE: JsonSchema = { "x-kubernetes-preserve-unknown-fields": true };
export const EMBEDDED: JsonSchema = { ...PRESERVE, "x-kubernetes-embedded-resource": true };

export const object = (properties: JsonSchema["properties"], more?: JsonSchema): JsonSchema => ({
  type: "object",
  properties,
  ...more,
});

export const listOf = (items: JsonSchema, more?: JsonSchema): JsonSchema => ({ type: "array", items, ...more });

export const keyedList = (keys = ["id"]): JsonSchema =>
  listOf(object({ id: text, n: { type: "integer", maximum: 5 } }, { required: ["id"] }), {
    "x-kubernetes-list-type": "map",
    "x-kubernetes-list-map-keys": keys,
  });

export const lines = (errors: FieldErrors): string[] => [...errors].map(({ field, message }) => `${field}: ${message}`);

/** All that a schema asks of a pruned and defaulted value, but for CEL. `path` is empty for a whole object. */
export function validateValue(schema: JsonSchema, value: unknown, old: unknown, path: string): FieldError[] {
  return [
    ...validateKeywords(schema, value, old, path),
    ...validateEmbedded(schema, value, path),
    ...validateListTypes(schema, value, old, path),
  ];
}
