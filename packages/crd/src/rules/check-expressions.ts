import { invalid, type FieldError, type FieldErrors } from "@orrery/model";
import { ruleCostErrors, totalCostErrors } from "../cost/budget.ts";
import type { JsonSchema, ValidationRule } from "../json-schema.ts";
import { isTransition } from "./compile-rule.ts";
import { compiledAt, sitesOf, type CompiledRule, type Site } from "./compiled-rules.ts";
import { isTyped } from "./schema-view.ts";

const UNTYPED =
  "Internal error: internal error: failed to construct type information for x-kubernetes-validations rules: " +
  "unable to convert structural schema to CEL declarations";

/** A rule as Go prints its struct. */
const goRule = (rule: ValidationRule) => ({
  Rule: rule.rule,
  Message: rule.message ?? "",
  MessageExpression: rule.messageExpression ?? "",
  Reason: rule.reason ?? null,
  FieldPath: rule.fieldPath ?? "",
  OptionalOldSelf: rule.optionalOldSelf ?? null,
});

function* ruleErrors(compiled: CompiledRule, { unkeyedList }: Site): FieldErrors {
  const { rule, path, error, messageError } = compiled;
  yield* ruleCostErrors(compiled);
  if (error) yield invalid(`${path}.rule`, goRule(rule), error);
  if (messageError) yield invalid(`${path}.messageExpression`, goRule(rule), messageError);
  if (isTransition(compiled)) {
    const detail = `oldSelf cannot be used on the uncorrelatable portion of the schema within ${unkeyedList}`;
    if (unkeyedList !== undefined) yield invalid(`${path}.rule`, rule.rule, detail);
  } else if (rule.optionalOldSelf !== undefined) {
    yield invalid(`${path}.optionalOldSelf`, rule.optionalOldSelf, "may not be set if oldSelf is not used in rule");
  }
}

/** `a` and `a.b[c.d]` for `a.b[c.d].e`. */
const parentsOf = (field: string): string[] =>
  [...field.matchAll(/\[[^\]]*\]?|\./g)].filter(([mark]) => mark === ".").map(({ index }) => field.slice(0, index));

/** Compiles and prices every rule, except above a fault of the schema, where a type error might only mislead. */
export function* checkExpressions(schema: JsonSchema, path: string, faults: readonly FieldError[]): FieldErrors {
  const faulty = new Set(faults.flatMap(({ field }) => parentsOf(field)));
  const sites = sitesOf(schema, path).filter((site) => !faulty.has(site.path));
  for (const site of sites) {
    if (!isTyped(site.node)) {
      yield { reason: "InternalError", message: UNTYPED, field: `${site.path}.x-kubernetes-validations` };
    }
    for (const compiled of compiledAt(site)) yield* ruleErrors(compiled, site);
  }
  yield* totalCostErrors(sites.flatMap(compiledAt), path);
}
