import type { JsonSchema } from "../json-schema.ts";
import type { Charge } from "./charges.ts";
import { uniquenessIn } from "./uniqueness.ts";

/** The list type that would do a rule's work. */
export interface ListTypeAdvice {
  /** Of the list's schema. */
  readonly path: string;
  readonly listType: "map" | "set";
  readonly keys: readonly string[];
  /** The keys that are neither required nor defaulted yet, as the keys of a map list must be. */
  readonly toRequire: readonly string[];
  /** The list has this very type, so the rule adds nothing. */
  readonly isInPlace: boolean;
}

const isScalar = (schema: JsonSchema | undefined): boolean =>
  schema !== undefined && schema.type !== "object" && schema.type !== "array" && !schema.nullable;

export function listTypeAdvice({ kind, program, node }: Charge): ListTypeAdvice | undefined {
  const found = kind === "rule" ? uniquenessIn(program.expr) : undefined;
  if (!found) return undefined;
  const { keys } = found;
  const list = found.list.reduce<JsonSchema | undefined>((at, name) => at?.properties?.[name], node.schema);
  const items = list?.items;
  if (!items || items.nullable) return undefined;
  if (!(keys.length === 0 ? isScalar(items) : keys.every((key) => isScalar(items.properties?.[key])))) return undefined;

  const listType = keys.length === 0 ? "set" : "map";
  const presentKeys = list["x-kubernetes-list-map-keys"] ?? [];
  const isInPlace = list["x-kubernetes-list-type"] === listType;
  // A list has one set of keys. A rule for another set does work that no list type can take over.
  if (!presentKeys.every((key) => keys.includes(key))) return undefined;
  return {
    path: node.path + found.list.map((name) => `.properties[${name}]`).join(""),
    listType,
    keys: isInPlace ? presentKeys : keys,
    toRequire: isInPlace
      ? []
      : keys.filter((key) => !items.required?.includes(key) && items.properties?.[key]?.default === undefined),
    isInPlace,
  };
}
