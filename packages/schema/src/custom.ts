// Pruning follows a custom value even where it has another type than its schema says.
import { ANYTHING, type Schema, schemaOfKey } from "@orrery/model";

/** Defaults inside defaults multiply. No request may be larger than this, so no stored object is. */
export const MAX_DEFAULTED_BYTES = 3 * 1024 * 1024;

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
