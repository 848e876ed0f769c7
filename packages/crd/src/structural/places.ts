import { isList, isRecord, own } from "@orrery/model";
import { type JsonSchema, schemaOfProperty, valuesOf } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";

export const childPath = (path: string, name: string): string => (path ? `${path}.${name}` : name);

type Place = readonly [schema: JsonSchema, value: unknown, path: string];

/** Makes a search for the values whose schema is of one sort. It enters only what can lead to one. */
export function placesWhere(isWanted: (schema: JsonSchema) => boolean): (...start: Place) => Iterable<Place> {
  const holdsOne = perSchema(
    (schema): boolean =>
      isWanted(schema) || [schema.items, valuesOf(schema), ...Object.values(schema.properties ?? {})].some(leadsToOne),
  );
  const leadsToOne = (schema: JsonSchema | undefined): schema is JsonSchema => isRecord(schema) && holdsOne(schema);

  return function* search(schema, value, path): Iterable<Place> {
    if (isWanted(schema)) yield [schema, value, path];
    if (isList(value) && leadsToOne(schema.items)) {
      for (const [index, item] of value.entries()) yield* search(schema.items, item, `${path}[${index}]`);
    } else if (isRecord(value)) {
      for (const key in value) {
        const inner = schemaOfProperty(schema, key);
        if (leadsToOne(inner))
          yield* search(inner, value[key], own(schema.properties, key) ? childPath(path, key) : `${path}[${key}]`);
      }
    }
  };
}
