import { types, type CelType } from "@orrery/cel";
import { type JsonSchema, valuesOf } from "../json-schema.ts";
import { escapeName, isReserved } from "./property-names.ts";
import { fieldSchema } from "./schema-view.ts";

const FORMATS = new Map<string | undefined, CelType>([
  ["byte", types.bytes],
  ["duration", types.duration],
  ["date", types.timestamp],
  ["date-time", types.timestamp],
]);

/**
 * The type of a schema that `isTyped`. Objects are named by their place, so two of the same shape cannot be compared.
 * Where the real server names `self` after the clock's nanoseconds, ours stand at 0.
 */
export function typeOf(schema: JsonSchema, name = "selfType0"): CelType {
  if (schema["x-kubernetes-int-or-string"]) return types.dyn;
  switch (schema.type ?? "") {
    case "boolean":
      return types.bool;
    case "integer":
      return types.int;
    case "number":
      return types.double;
    case "string":
      return FORMATS.get(schema.format) ?? types.string;
    case "array":
      return types.list(typeOf(schema.items ?? {}, `${name}.@idx`));
    default: {
      const values = valuesOf(schema);
      if (values) return types.map(types.string, typeOf(values, `${name}.@elem`));
      return types.object(name, (field) => {
        const child = fieldSchema(schema, field);
        return child && typeOf(child, `${name}.${isReserved(field) ? escapeName(field) : field}`);
      });
    }
  }
}
