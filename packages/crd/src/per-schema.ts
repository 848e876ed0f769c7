import type { JsonSchema } from "./json-schema.ts";

/** Computes once for each schema, which never changes. */
export function perSchema<T extends object | boolean | number>(
  compute: (schema: JsonSchema) => T,
): (schema: JsonSchema) => T {
  const known = new WeakMap<JsonSchema, T>();
  return (schema) => {
    let result = known.get(schema);
    if (result === undefined) known.set(schema, (result = compute(schema)));
    return result;
  };
}
