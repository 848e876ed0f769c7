// Two errors quote a whole schema. They show upstream's internal struct, with its Go names and every zero value.
import { isList, isRecord, type JsonRecord, sortedEntries } from "@orrery/model";

type Show = (value: unknown) => unknown;

const text: Show = (value) => value ?? "";
const flag: Show = (value) => value ?? false;
const plain: Show = (value) => value ?? null;
const schema: Show = (value) => (isRecord(value) ? goSchema(value) : null);
const listOf =
  (show: Show): Show =>
  (value) =>
    isList(value) ? value.map(show) : null;
const schemasByName: Show = (value) =>
  isRecord(value) ? Object.fromEntries(sortedEntries(value).map(([name, node]) => [name, schema(node)])) : null;
const schemaOrBool: Show = (value) => (value === undefined ? null : { Allows: value !== false, Schema: schema(value) });
export const goSchemaOrList: Show = (value) =>
  value ? { Schema: schema(value), JSONSchemas: listOf(schema)(value) } : null;

const structOf =
  (fields: Record<string, Show>): Show =>
  (value) =>
    isRecord(value) ? struct(value, fields) : null;
const rule = structOf({
  Rule: text,
  Message: text,
  MessageExpression: text,
  Reason: plain,
  FieldPath: text,
  OptionalOldSelf: plain,
});

// prettier-ignore
const FIELDS: Record<string, Show> = {
  ID: text, Schema: text, Ref: plain, Description: text, Type: text, Nullable: flag, Format: text, Title: text,
  Default: plain, Maximum: plain, ExclusiveMaximum: flag, Minimum: plain, ExclusiveMinimum: flag, MaxLength: plain,
  MinLength: plain, Pattern: text, MaxItems: plain, MinItems: plain, UniqueItems: flag, MultipleOf: plain, Enum: plain,
  MaxProperties: plain, MinProperties: plain, Required: plain, Items: goSchemaOrList, AllOf: listOf(schema),
  OneOf: listOf(schema), AnyOf: listOf(schema), Not: schema, Properties: schemasByName,
  AdditionalProperties: schemaOrBool, PatternProperties: schemasByName, Dependencies: plain,
  AdditionalItems: schemaOrBool, Definitions: schemasByName, ExternalDocs: structOf({ Description: text, URL: text }),
  Example: plain, XPreserveUnknownFields: plain, XEmbeddedResource: flag, XIntOrString: flag, XListMapKeys: plain,
  XListType: plain, XMapType: plain, XValidations: listOf(rule),
};

function struct(value: JsonRecord, fields: Record<string, Show>): JsonRecord {
  const given = new Map(
    Object.entries(value).map(([key, item]) => [key.replaceAll(/kubernetes|[-$]/g, "").toLowerCase(), item]),
  );
  return Object.fromEntries(Object.entries(fields).map(([name, show]) => [name, show(given.get(name.toLowerCase()))]));
}

export const goSchema = (node: object): JsonRecord => struct({ ...node }, FIELDS);

/** The Go names of the keywords that a node sets, in the struct's order. */
export function keywordsSetIn(node: object): string[] {
  const [given, blank] = [goSchema(node), goSchema({})];
  return Object.keys(FIELDS).filter((name) => given[name] !== blank[name]);
}
