import { type Field, type ScalarType, type Schema, type StructSchema, zeroValue } from "@orrery/model";
import { completions } from "./defaults/completions.ts";
import { fieldDefaults, gatedFields, keptWhenEmpty } from "./defaults/constants.ts";
import { type Facets, type FieldRow, jsonNameOf, publishedNameOf, typeTable } from "./type-table.ts";

const structSchemas = new Map<string, StructSchema>();

/** The element of a Go list or map type, where its name shows it. */
const elementName = (goType: string): string => /^(?:\[\]|map\[[^\]]*\])(.*)$/.exec(goType)?.[1] ?? "string";

function schemaOfShape(shape: string, goType: string): Schema {
  const typeName = goType.replace(/^\*/, "");
  const inner = shape.replace(/^\*/, "");
  if (inner.startsWith("[]"))
    return { type: "list", typeName, items: schemaOfShape(inner.slice(2), elementName(typeName)) };
  if (inner.startsWith("{}"))
    return { type: "map", typeName, values: schemaOfShape(inner.slice(2), elementName(typeName)) };
  if (inner in typeTable.structs) return structSchema(inner);
  if (inner === "raw" || inner === "fieldsV1") return { type: "any", typeName, isAtomic: true };
  return { type: inner as ScalarType, typeName };
}

/** A field may say how its value is shared between managers. */
function withTopology(schema: Schema, { listType, listKeys, mapType }: Facets): Schema {
  if (schema.type === "list") return { ...schema, keys: listKeys, isSet: listType === "set" };
  return mapType ? { ...schema, isAtomic: mapType === "atomic" } : schema;
}

/** What Go's JSON encoder writes for a field that was never set. */
function writtenWhenUnset([jsonTag, shape]: FieldRow, schema: Schema): unknown {
  if (jsonTag.includes("omitzero")) return undefined;
  const isOmitted = jsonTag.includes("omitempty");
  if (/^[*[{]|^bytes/.test(shape)) return isOmitted ? undefined : null;
  const isPlain = ["string", "bool", "int32", "int64", "float64"].includes(shape);
  return isOmitted && isPlain ? undefined : zeroValue(schema);
}

function fieldsOf(struct: string): Field[] {
  return (typeTable.structs[struct]?.fields ?? []).flatMap((row) => {
    const [, shape, , goType, , facets = {}] = row;
    const name = jsonNameOf(row);
    if (name === "") return fieldsOf(shape);
    const schema = withTopology(schemaOfShape(shape, goType), facets);
    const whenUnset = writtenWhenUnset(row, schema);
    return {
      name,
      schema,
      published: facets,
      zeroIsAbsent: !shape.startsWith("*") && !keptWhenEmpty[struct]?.includes(name),
      fallback: fieldDefaults[struct]?.[name] ?? facets.default ?? whenUnset,
      whenUnset,
      isGatedOff: gatedFields[struct]?.includes(name) ?? false,
      merges: facets.patchStrategy?.includes("merge") ?? false,
      mergeKey: facets.patchMergeKey,
      replaces: facets.patchStrategy === "replace",
      retainsKeys: facets.patchStrategy?.includes("retainKeys") ?? false,
    };
  });
}

/** The schema of a struct of the type table, built on first use and shared by every world of the process. */
export function structSchema(struct: string): StructSchema {
  const known = structSchemas.get(struct);
  if (known) return known;
  const fields = new Map<string, Field>();
  const typeName = struct.slice(struct.indexOf(".") + 1);
  const schema: StructSchema = {
    type: "struct",
    publishedName: publishedNameOf(struct),
    typeName,
    fields,
    isAtomic: typeTable.structs[struct]?.atomic,
    complete: completions[struct],
  };
  // Remembered before it is filled, because a struct may contain itself.
  structSchemas.set(struct, schema);
  for (const field of fieldsOf(struct)) fields.set(field.name, field);
  return schema;
}
