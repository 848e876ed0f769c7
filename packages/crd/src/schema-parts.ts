// Small builders of schemas for kinds that are declared in code, and the parts that such kinds borrow from Kubernetes.
import type { JsonSchema } from "./json-schema.ts";

type Fields = Readonly<Record<string, JsonSchema>>;

export const text: JsonSchema = { type: "string" };
export const flag: JsonSchema = { type: "boolean" };
export const integer: JsonSchema = { type: "integer" };
export const int32: JsonSchema = { ...integer, format: "int32" };
export const int64: JsonSchema = { ...integer, format: "int64" };
export const time: JsonSchema = { ...text, format: "date-time" };
export const anyValue: JsonSchema = { "x-kubernetes-preserve-unknown-fields": true };
export const anyObject: JsonSchema = { type: "object", ...anyValue };

export const choice = (...values: string[]): JsonSchema => ({ ...text, enum: values });
export const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
export const mapOf = (values: JsonSchema): JsonSchema => ({ type: "object", additionalProperties: values });
export const orElse = (fallback: unknown, schema: JsonSchema): JsonSchema => ({ ...schema, default: fallback });

/** A field whose name ends in `!` is required. */
export function struct(fields: Fields): JsonSchema {
  const bare = (name: string) => name.replace("!", "");
  const required = Object.keys(fields).filter((name) => name.endsWith("!"));
  return {
    type: "object",
    properties: Object.fromEntries(Object.entries(fields).map(([name, schema]) => [bare(name), schema])),
    ...(required.length > 0 && { required: required.map(bare).toSorted() }),
  };
}

export const resource = (fields: Fields): JsonSchema =>
  struct({ apiVersion: text, kind: text, metadata: { type: "object" }, ...fields });

export const atomicList = (items: JsonSchema): JsonSchema => ({ ...listOf(items), "x-kubernetes-list-type": "atomic" });
const atomicStruct = (fields: Fields): JsonSchema => ({ ...struct(fields), "x-kubernetes-map-type": "atomic" });

export const texts = listOf(text);
export const requirement = struct({ "key!": text, "operator!": text, values: atomicList(text) });
export const labelSelector = atomicStruct({ matchLabels: mapOf(text), matchExpressions: atomicList(requirement) });
export const nodeSelector = atomicStruct({
  "nodeSelectorTerms!": atomicList(
    atomicStruct({ matchExpressions: atomicList(requirement), matchFields: atomicList(requirement) }),
  ),
});
export const tolerations = listOf(
  struct({ key: text, operator: text, value: text, effect: text, tolerationSeconds: int64 }),
);

const DECIMAL = String.raw`(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))`;
export const quantity: JsonSchema = {
  anyOf: [integer, text],
  pattern: `^${DECIMAL}(([KMGTPE]i)|[numkMGTPE]|([eE]${DECIMAL}))?$`,
  "x-kubernetes-int-or-string": true,
};

export const reasonOfUpTo = (maxLength: number): JsonSchema => ({
  ...text,
  minLength: 1,
  maxLength,
  pattern: "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$",
});

export const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
export const conditionType: JsonSchema = {
  ...text,
  maxLength: 316,
  pattern: `^(${LABEL}(\\.${LABEL})*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$`,
};
export const conditions = listOf(
  struct({
    "type!": conditionType,
    "status!": choice("True", "False", "Unknown"),
    "reason!": reasonOfUpTo(1024),
    "message!": { ...text, maxLength: 32_768 },
    "lastTransitionTime!": time,
    observedGeneration: { ...int64, minimum: 0 },
  }),
);
