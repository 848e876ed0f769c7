// The strategy None: an object gets another apiVersion, and loses the fields that this version does not have.
import { equal, isRecord, type KubeObject, type Schema } from "@orrery/model";
import { normalize } from "@orrery/schema";
import { type DefinitionSpec, storageVersionOf, type Version } from "../definition.ts";
import type { JsonSchema } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { shapeOf } from "../structural/index.ts";

const ANYTHING: JsonSchema = Object.freeze({ type: "object", "x-kubernetes-preserve-unknown-fields": true });

export const schemaOfVersion = ({ schema }: Version): JsonSchema => schema?.openAPIV3Schema ?? ANYTHING;

export const shapeOfVersion = (version: Version): Schema => shapeOf(schemaOfVersion(version));

function withoutDefaults(schema: JsonSchema): JsonSchema {
  const { properties, items, additionalProperties: values } = schema;
  return Object.freeze({
    ...schema,
    default: undefined,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, withoutDefaults(each)])),
    items: items && withoutDefaults(items),
    additionalProperties: isRecord(values) ? withoutDefaults(values) : values,
  });
}

/** A conversion gives no defaults. */
const prunerOf = perSchema((schema) => shapeOf(withoutDefaults(schema)));

function converted(object: KubeObject, version: Version, { group }: DefinitionSpec): KubeObject {
  const shape = prunerOf(schemaOfVersion(version));
  return normalize({ ...object, apiVersion: `${group}/${version.name}` }, shape, undefined);
}

/** An object is pruned and defaulted by the schema that its stored version has now, and then converted. */
export function readIn(version: Version, spec: DefinitionSpec, stored: KubeObject): KubeObject {
  const itsVersion = spec.versions?.find(({ name }) => stored.apiVersion === `${spec.group}/${name}`);
  const current = itsVersion ? normalize(stored, shapeOfVersion(itsVersion), undefined) : stored;
  if (itsVersion !== version) return converted(current, version, spec);
  return equal(current, stored) ? stored : current;
}

export function writeIn(version: Version, spec: DefinitionSpec, object: KubeObject): KubeObject {
  const storage = storageVersionOf(spec) ?? version;
  return storage === version ? object : converted(object, storage, spec);
}
