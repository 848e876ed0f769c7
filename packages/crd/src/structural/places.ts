import { isList, isRecord, own } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { schemaOfProperty } from "./correlate.ts";

export const childPath = (path: string, name: string): string => (path ? `${path}.${name}` : name);

type Place = readonly [schema: JsonSchema, value: unknown, path: string];

/** Makes a search for the values whose schema is of one sort. It enters only what can lead to one. */
export function placesWhere(isWanted: (schema: JsonSchema) => boolean): (...start: Place) => Iterable<Place> {
  const known = new WeakMap<JsonSchema, boolean>();

  function leadsToOne(schema: JsonSchema | boolean | undefined): schema is JsonSchema {
    if (typeof schema !== "object") return false;
    let leads = known.get(schema);
    if (leads === undefined) {
      const { items, additionalProperties, properties = {} } = schema;
      leads = isWanted(schema) || [items, additionalProperties, ...Object.values(properties)].some(leadsToOne);
      known.set(schema, leads);
    }
    return leads;
  }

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
