// Pruning follows a custom value even where it has another type than its schema says.
import {
  ANYTHING,
  type FieldError,
  formatPath,
  invalid,
  MAX_REQUEST_BYTES,
  type Path,
  type Schema,
  schemaOfKey,
  valueAt,
  withSortedKeys,
} from "@orrery/model";

/** Defaults inside defaults multiply. No request may be larger than this, so no stored object is. */
export const MAX_DEFAULTED_BYTES = MAX_REQUEST_BYTES;

/** A value of which the schema says nothing, so that no key in it is known. */
export const UNDESCRIBED: Schema = { ...ANYTHING, custom: { isNullable: true } };

export function keySchema(schema: Schema, key: string): Schema | undefined {
  if (schema.type === "struct" || schema.type === "map") return schemaOfKey(schema, key);
  return schema.custom?.keepsUnknown ? ANYTHING : undefined;
}

export function itemSchema(schema: Schema): Schema {
  if (schema.type === "list") return schema.items;
  return schema.custom?.keepsUnknown ? ANYTHING : UNDESCRIBED;
}

/** Words a fault at the end of `path`, if that leads through a custom value to a typed one below the root. */
export function embeddedFault(document: unknown, root: Schema, path: Path, message: string): FieldError | undefined {
  let schema: Schema | undefined = root;
  let depth = 0;
  for (const step of path) {
    if (!schema?.custom) break;
    schema = typeof step === "number" ? itemSchema(schema) : keySchema(schema, step);
    depth++;
  }
  if (depth < 2 || schema?.custom) return undefined;
  const place = path.slice(0, depth);
  const why = schema?.type === "string" ? "must be a string" : message;
  return invalid(formatPath(place), withSortedKeys(valueAt(document, place)), why);
}
