// The keywords that say how lists and maps merge: x-kubernetes-list-type, -list-map-keys and -map-type.
import { type FieldErrors, forbidden, invalid, isList, oneOf, own, required } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { needsType } from "./check-structure.ts";
import { goSchemaOrList } from "./go-schema.ts";
import { isGiven } from "./nodes.ts";

const LIST_TYPE = "x-kubernetes-list-type";
const MAP_KEYS = "x-kubernetes-list-map-keys";
const MAP_TYPE = "x-kubernetes-map-type";

/** Demands that came later. A definition that already fails one may go on failing it. */
export interface LaterDemands {
  readonly atomicSetItems: boolean;
  readonly presentKeys: boolean;
}

export function* checkSetItems({ type, items, [LIST_TYPE]: listType }: JsonSchema, path: string): FieldErrors {
  if (type !== "array" || listType !== "set" || !items) return;
  const why = `must be atomic as item of a list with ${LIST_TYPE}=set`;
  if (items.type === "array" && (items[LIST_TYPE] ?? "atomic") !== "atomic")
    yield invalid(`${path}.items.${LIST_TYPE}`, items[LIST_TYPE], why);
  // Upstream shows the list type here too.
  if (items.type === "object" && items[MAP_TYPE] !== "atomic")
    yield invalid(`${path}.items.${MAP_TYPE}`, items[LIST_TYPE], why);
}

export function* checkKeysPresent(
  { items, [LIST_TYPE]: listType, [MAP_KEYS]: keys = [] }: JsonSchema,
  path: string,
): FieldErrors {
  if (!items || (listType !== "map" && listType !== "set")) return;
  if (items.nullable) yield forbidden(`${path}.items.nullable`, `cannot be nullable when ${LIST_TYPE} is ${listType}`);
  const requiredKeys = new Set(items.required);
  for (const key of listType === "map" ? keys : []) {
    const [node, at] = [own(items.properties, key), `${path}.items.properties[${key}]`];
    const because = `this property is in ${MAP_KEYS}, so it`;
    if (node && !requiredKeys.has(key) && !isGiven(node.default)) {
      yield required(`${at}.default`, `${because} must have a default or be a required property`);
    }
    if (node?.nullable) yield forbidden(`${at}.nullable`, `${because} cannot be nullable`);
  }
}

function* checkMapList({ items, [MAP_KEYS]: keys = [] }: JsonSchema, path: string): FieldErrors {
  const isMap = `${LIST_TYPE} is map`;
  if (keys.length === 0) yield required(`${path}.${MAP_KEYS}`, `must not be empty if ${isMap}`);
  if (!items) return yield required(`${path}.items`, `must have a schema if ${isMap}`);
  if (isList(items))
    return yield invalid(`${path}.items`, goSchemaOrList(items), `must only have a single schema if ${isMap}`);
  if (items.type !== "object")
    return yield invalid(`${path}.items.type`, items.type ?? "", `must be object if parent array's ${isMap}`);
  const seen = new Set<string>();
  for (const key of keys) {
    const node = own(items.properties, key);
    if (!node) yield invalid(`${path}.${MAP_KEYS}`, keys, "entries must all be names of item properties");
    else if (node.type === "array" || node.type === "object") {
      yield invalid(
        `${path}.items.properties[${key}].type`,
        items.type,
        `must be a scalar type if parent array's ${isMap}`,
      );
    }
    if (seen.has(key)) yield invalid(`${path}.${MAP_KEYS}`, keys, "must not contain duplicate entries");
    seen.add(key);
  }
}

export function* checkTopology(node: JsonSchema, path: string, demands: LaterDemands): FieldErrors {
  const { [MAP_TYPE]: mapType, [LIST_TYPE]: listType } = node;
  if (mapType !== undefined) yield* needsType(node, "object", path, `${MAP_TYPE} is specified`);
  yield* oneOf(`${path}.${MAP_TYPE}`, mapType, ["atomic", "granular"]);
  if (listType !== undefined) yield* needsType(node, "array", path, `${LIST_TYPE} is specified`);
  if (demands.atomicSetItems) yield* checkSetItems(node, path);
  yield* oneOf(`${path}.${LIST_TYPE}`, listType, ["atomic", "set", "map"]);
  if (listType === "map") yield* checkMapList(node, path);
  else if (node[MAP_KEYS]?.length) {
    const [field, why] = [`${path}.${LIST_TYPE}`, `must be map if ${MAP_KEYS} is non-empty`];
    yield listType === undefined ? required(field, why) : invalid(field, listType, why);
  }
  if (demands.presentKeys) yield* checkKeysPresent(node, path);
}
