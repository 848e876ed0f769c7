// `x-kubernetes-validations`. CEL is loaded only for a schema that has a rule.
import { invalid, type FieldError } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import type { RuleChecks } from "../structural/rule-checks.ts";
import engine from "./engine.lazy.ts";
import { optionErrors } from "./options.ts";
import { hasRules, rulesOf } from "./schema-view.ts";

/** After these, a value may lack what a rule's types promise, or exceed what its price assumes. */
const BLOCKING = new Set(
  ["NotSupported", "Required", "TooLong", "TooMany", "TypeInvalid"].map((reason) => `FieldValue${reason}`),
);

const NOT_CHECKED =
  "some validation rules were not checked because the object was invalid; correct the existing errors to complete validation";

/** For one call of `checkSchema`. */
export function ruleChecks(schema: JsonSchema, schemaPath: string): RuleChecks {
  let validateDefault: RuleChecks["ofDefault"] | undefined;
  return {
    ofDefault: (node, path) => (hasRules(node) ? (validateDefault ??= engine().defaultValidator())(node, path) : []),
    ofOptions: (node, path) =>
      rulesOf(node).flatMap((rule, index) => [
        ...optionErrors(rule, node, `${path}.x-kubernetes-validations[${index}]`),
      ]),
    ofExpressions: (faults) => (hasRules(schema) ? engine().checkExpressions(schema, schemaPath, faults) : []),
  };
}

/** Runs a schema's rules on a whole object. `earlier` are the errors that its other checks have found. */
export function validateRules(
  schema: JsonSchema,
  value: unknown,
  old: unknown,
  context: { readonly earlier: readonly FieldError[]; readonly warn?: (message: string) => void },
): FieldError[] {
  if (!hasRules(schema)) return [];
  if (context.earlier.some(({ reason }) => BLOCKING.has(reason))) return [invalid("<nil>", null, NOT_CHECKED)];
  const { errors, warnings } = engine().validateObject(schema, value, old);
  for (const { field, message } of warnings) context.warn?.(`${field}: ${message}`);
  return errors;
}
