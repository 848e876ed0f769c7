import { isList, sortedEntries } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";

/** A schema that has not been accepted yet, and may have keywords that no accepted one has. */
export type Unchecked = JsonSchema & {
  readonly [
    keyword in
      | "id"
      | "$schema"
      | "$ref"
      | "additionalItems"
      | "patternProperties"
      | "definitions"
      | "dependencies"
      | "externalDocs"
      | "example"
  ]?: unknown;
};

export type Located = readonly [node: Unchecked, path: string];

/** Whether Go would see more than a zero value. */
export const isSet = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);

export const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

export const propertiesOf = ({ properties }: JsonSchema, path: string): (readonly [...Located, name: string])[] =>
  sortedEntries(properties).map(([name, node]) => [node, `${path}.properties[${name}]`, name]);

export const othersOf = ({ additionalProperties: others }: JsonSchema, path: string): Located[] =>
  typeof others === "object" ? [[others, `${path}.additionalProperties`]] : [];

export const definitionsOf = ({ definitions }: Unchecked, path: string): Located[] =>
  sortedEntries(definitions as JsonSchema["properties"]).map(([name, node]) => [node, `${path}.definitions[${name}]`]);

export function itemsOf({ items }: JsonSchema, path: string): Located[] {
  if (isList(items)) return items.map((node, index) => [node as JsonSchema, `${path}.items[${index}]`]);
  return items ? [[items, `${path}.items`]] : [];
}

export function branchesOf(node: JsonSchema, path: string): Located[] {
  const listed = (["allOf", "oneOf", "anyOf"] as const).flatMap((junctor) =>
    (node[junctor] ?? []).map((branch, index): Located => [branch, `${path}.${junctor}[${index}]`]),
  );
  return node.not ? [[node.not, `${path}.not`], ...listed] : listed;
}

/** A node and all below it. */
export function* nodesOf(node: Unchecked): Iterable<Unchecked> {
  yield node;
  for (const below of [othersOf, propertiesOf, branchesOf, itemsOf]) {
    for (const [child] of below(node, "")) yield* nodesOf(child);
  }
}
