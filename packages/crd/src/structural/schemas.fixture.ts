// Short ways to write schemas, for the tests of this folder.
import type { FieldErrors } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";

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
