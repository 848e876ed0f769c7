import { type Schema, schemaOfKey, valueAt } from "@orrery/model";
import type { DecodeError } from "./decode.ts";
import { goKindOf } from "./scalars.ts";

/** Upstream converts the result of a strategic patch rather than parsing it, and so has other words for a wrong type. */
export function conversionFault({ path, message }: DecodeError, document: unknown, root: Schema): string {
  const found = goKindOf(valueAt(document, path));
  const wanted = path.reduce<Schema | undefined>(
    (schema, step) => (schema?.type === "list" ? schema.items : schemaOfKey(schema, String(step))),
    root,
  );
  switch (wanted?.type) {
    case "struct":
      return `cannot restore struct from: ${found}`;
    case "map":
      return `cannot restore map from ${found}`;
    case "list":
      return `cannot restore slice from ${found}`;
    case "bytes":
      if (found === "string") return `error decoding from json: ${message}`;
      return found === "slice" ? message : `cannot restore slice from ${found}`;
    case "intOrString":
    case "time":
    case "microTime":
      return message.replace(/struct field \S+/, "value");
    case "string":
      return found === "int64" ? `cannot convert int64 to ${wanted.typeName}` : "unrecognized type: string";
    case "int32":
    case "int64":
    case "bool":
      return found === "float64" && wanted.type !== "bool"
        ? `cannot convert float64 to ${wanted.type}`
        : `unrecognized type: ${wanted.type}`;
    default:
      return message;
  }
}
