// A value that has a schema of its own and stands in no custom object, such as a variable of a ClusterClass.
import { type FieldError, formatPath, isList, isRecord, own } from "@orrery/model";
import { decode } from "@orrery/schema";
import { type JsonSchema, schemaOfProperty } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { ruleChecks, validateRules } from "../rules/index.ts";
import { checkSchema } from "./check-schema.ts";
import { validateKeywords } from "./keywords.ts";
import { shapeOf } from "./shape.ts";

/** Fills in defaults and prunes nothing. */
function withDefaults(schema: JsonSchema | undefined, given: unknown): unknown {
  if (!schema) return given;
  const value = given === null && schema.nullable ? given : (given ?? schema.default ?? given);
  if (isList(value)) return value.map((item) => withDefaults(schema.items, item));
  if (!isRecord(value)) return value;
  const keys = new Set([...Object.keys(value), ...Object.keys(schema.properties ?? {})]);
  const entries = [...keys].map((key) => [key, withDefaults(schemaOfProperty(schema, key), own(value, key))] as const);
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

/** Pruning and CEL start from an object, so the value is made the one field of one. */
const holderOf = perSchema((schema): JsonSchema => ({ type: "object", properties: { value: schema } }));

const moved = (errors: readonly FieldError[], from: string, to: string): FieldError[] =>
  errors.map((error) => ({ ...error, field: error.field.replace(from, () => to) }));

export const loneValue = {
  withDefaults,

  keywordFaults: (schema: JsonSchema, value: unknown, path: string): FieldError[] =>
    validateKeywords(schema, value, undefined, path),

  unknownFields: (schema: JsonSchema, value: unknown): string[] =>
    decode({ value }, shapeOf(holderOf(schema))).unknown.map(({ path }) => formatPath(path.slice(1))),

  /** For a value that has passed the two checks above. */
  ruleFaults: (schema: JsonSchema, value: unknown, old: unknown, path: string): FieldError[] =>
    moved(
      validateRules(holderOf(schema), { value }, old === undefined ? old : { value: old }, { earlier: [] }),
      "value",
      path,
    ),

  schemaFaults(schema: JsonSchema, path: string): FieldError[] {
    const holder = holderOf(schema);
    const faults = checkSchema(holder, "root", { hasStatus: false, rules: ruleChecks(holder, "root") });
    return moved(faults, "root.properties[value]", path);
  },
};
