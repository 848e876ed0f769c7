import type { Field, ScalarType, Schema, StructSchema } from "@orrery/model";

export const scalar = (type: ScalarType): Schema => ({ type, typeName: type });
const listOf = (items: Schema): Schema => ({ type: "list", typeName: `[]${items.typeName}`, items });
const text = scalar("string");

function struct(name: string, fields: Record<string, Partial<Field>>): StructSchema {
  const entries = Object.entries(fields).map(
    ([key, field]) => [key, { name: key, schema: text, zeroIsAbsent: true, ...field }] as const,
  );
  return { type: "struct", typeName: `v1.${name}`, fields: new Map(entries) };
}

/** A small schema with one field of each sort, for the tests of this package. */
export const sample = struct("Sample", {
  replicas: { schema: scalar("int32"), zeroIsAbsent: false, fallback: 1 },
  labels: { schema: { type: "map", typeName: "map[string]string", values: text } },
  args: { schema: listOf(text) },
  finalizers: { schema: listOf(text), merges: true },
  env: { schema: listOf(struct("EnvVar", { name: {}, value: {} })), merges: true, mergeKey: "name" },
  strategy: { schema: struct("Strategy", { type: {}, surge: {} }), zeroIsAbsent: false, retainsKeys: true },
  extra: { schema: scalar("any") },
  gated: { isGatedOff: true },
});

/** Freezes a value throughout, so that code which changes it throws. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
