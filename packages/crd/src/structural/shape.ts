import { structSchema } from "@orrery/builtins";
import {
  ANYTHING,
  type Field,
  type ScalarType,
  type Schema,
  sortedEntries,
  type StructSchema,
  own,
} from "@orrery/model";
import { UNDESCRIBED } from "@orrery/schema";
import type { JsonSchema } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";

const SCALARS: Readonly<Record<string, ScalarType>> = {
  string: "string",
  integer: "int64",
  number: "float64",
  boolean: "bool",
};

export const RESOURCE_FIELDS = ["apiVersion", "kind", "metadata"];

const TEXT: Schema = { type: "string", typeName: "string" };

/** Metadata is always an ObjectMeta. All that a schema can add to it is defaults. */
function metadataShape({ properties }: JsonSchema = {}): StructSchema {
  const shape = structSchema("meta.v1.ObjectMeta");
  const fields = new Map(shape.fields);
  for (const [name, field] of fields)
    fields.set(name, { ...field, fallback: own(properties, name)?.default ?? field.fallback });
  return properties ? { ...shape, fields } : shape;
}

function fieldsOf({ properties }: JsonSchema, isResource: boolean): Map<string, Field> {
  const shapes = new Map(sortedEntries(properties).map(([name, node]) => [name, shapeOfNode(node)]));
  if (isResource) shapes.set("apiVersion", TEXT).set("kind", TEXT).set("metadata", metadataShape(properties?.metadata));
  return new Map(
    [...shapes].map(([name, schema]) => [
      name,
      { name, schema, zeroIsAbsent: false, fallback: own(properties, name)?.default ?? undefined },
    ]),
  );
}

/** The items of a list that keeps unknown fields keep theirs too. */
export function shapeOfNode(node: JsonSchema, { isRoot = false, listKeepsUnknown = false } = {}): Schema {
  const { type = "", items, properties, additionalProperties: others } = node;
  const keepsUnknown = listKeepsUnknown || node["x-kubernetes-preserve-unknown-fields"];
  const common = {
    typeName: type,
    custom: { isNullable: node.nullable, default: node.default ?? undefined, keepsUnknown },
  };
  if (node["x-kubernetes-int-or-string"]) return { ...common, type: "intOrString" };

  const scalar = own(SCALARS, type);
  if (scalar) return { ...common, type: scalar };
  if (items && type !== "object") {
    return {
      ...common,
      type: "list",
      items: shapeOfNode(items, { listKeepsUnknown: keepsUnknown }),
      keys: node["x-kubernetes-list-type"] === "map" ? node["x-kubernetes-list-map-keys"] : undefined,
      isSet: node["x-kubernetes-list-type"] === "set",
    };
  }

  const isAtomic = node["x-kubernetes-map-type"] === "atomic";
  if (typeof others === "object") return { ...common, type: "map", isAtomic, values: shapeOfNode(others) };
  if (others !== undefined && !properties) return { ...common, type: "map", isAtomic, values: UNDESCRIBED };
  if (!type && !properties && !isRoot) return { ...common, type: "any" };
  const fields = fieldsOf(node, isRoot || node["x-kubernetes-embedded-resource"] === true);
  return {
    ...common,
    type: "struct",
    isAtomic,
    fields,
    others: others === undefined ? (keepsUnknown ? ANYTHING : undefined) : UNDESCRIBED,
  };
}

/** The schema by which objects of a custom kind are pruned, defaulted, patched and applied. */
export const shapeOf = perSchema((schema) => shapeOfNode(schema, { isRoot: true }));
