import { isList, isRecord, type JsonRecord, type Schema } from "@orrery/model";
import { normalize } from "@orrery/schema";
import { filled } from "./filling.ts";

interface Names {
  readonly kind: string;
  readonly singular?: string;
  readonly listKind?: string;
}

export function definitionSpec(spec: { readonly names: Names; readonly conversion?: object }): object {
  const { kind } = spec.names;
  const names = kind ? filled(spec.names, { singular: kind.toLowerCase(), listKind: `${kind}List` }) : spec.names;
  return filled(names === spec.names ? spec : { ...spec, names }, { conversion: { strategy: "None" } });
}

/** These keywords hold a schema or something else. As upstream, they lose their unknown fields without a word. */
export function nestedSchemas(node: JsonRecord, schema: Schema): object {
  const { items, additionalProperties: others } = node;
  if (items === undefined && others === undefined) return node;
  if (others !== undefined && typeof others !== "boolean" && !isRecord(others))
    throw new Error("boolean or JSON schema expected");
  const decoded = (value: unknown) => normalize(value, schema, undefined);
  return {
    ...node,
    items: isList(items) ? items.map(decoded) : isRecord(items) ? decoded(items) : undefined,
    additionalProperties: isRecord(others) ? decoded(others) : others,
  };
}
