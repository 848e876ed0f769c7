import { compareText, formatPath, isList, isRecord, type Path, type Schema } from "@orrery/model";
import { itemSchema, keySchema } from "./custom.ts";

export interface UnknownField {
  readonly path: Path;
  /** The fields that the schema has in that place. */
  readonly known: readonly string[];
  /** Whether it stands in an ObjectMeta, which a custom object's schema has no say in. */
  readonly isInMetadata?: boolean;
}

function* search(value: unknown, schema: Schema, path: Path, isCustom: boolean): Iterable<UnknownField> {
  if (schema.type === "any" && !schema.custom) return;
  if (isList(value)) {
    for (const [index, item] of value.entries()) yield* search(item, itemSchema(schema), [...path, index], isCustom);
  } else if (isRecord(value)) {
    const known = schema.type === "struct" ? [...schema.fields.keys()] : [];
    for (const [key, item] of Object.entries(value)) {
      const inner = keySchema(schema, key);
      if (inner) yield* search(item, inner, [...path, key], isCustom);
      else yield { path: [...path, key], known, isInMetadata: isCustom && !schema.custom ? true : undefined };
    }
  }
}

/** A custom object's come in three rounds: its own metadata, its content, and the metadata of what it embeds. */
const roundOf = ({ path, isInMetadata }: UnknownField): number => (!isInMetadata ? 1 : path[0] === "metadata" ? 0 : 2);

export function unknownFields(value: unknown, schema: Schema): UnknownField[] {
  const found = [...search(value, schema, [], schema.custom !== undefined)];
  if (schema.custom)
    found.sort((a, b) => roundOf(a) - roundOf(b) || compareText(formatPath(a.path), formatPath(b.path)));
  return found;
}
