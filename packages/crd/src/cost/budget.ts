import { amounts } from "@orrery/cel";
import { type FieldError, forbidden, goFixed } from "@orrery/model";
import type { CompiledRule } from "../rules/compiled-rules.ts";
import { chargesOf, priceOf } from "./charges.ts";

export const RULE_BUDGET = 10_000_000n;
export const SCHEMA_BUDGET = 100_000_000n;

const MOST_BLAMED = 4;
const ADVICE =
  "try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared";

function overBudget(path: string, what: string, price: bigint, budget: bigint): FieldError[] {
  if (price <= budget) return [];
  const factor = Number(price) / Number(budget);
  const times = factor > 100 ? "more than 100" : goFixed(factor, factor < 1.5 ? 6 : 1);
  return [forbidden(path, `${what} exceeds budget by factor of ${times}x (${ADVICE})`)];
}

/** For a rule and its messageExpression, each against its own budget. */
export const ruleCostErrors = (rule: CompiledRule): FieldError[] =>
  chargesOf(rule).flatMap((charge) =>
    overBudget(charge.path, `estimated ${charge.kind} cost`, priceOf(charge), RULE_BUDGET),
  );

/** For all the rules of the schema at `path` together. */
export function totalCostErrors(rules: readonly CompiledRule[], path: string): FieldError[] {
  const priced = rules.flatMap(chargesOf).map((charge) => ({ field: charge.path, price: priceOf(charge) }));
  const total = amounts.sum(priced.map(({ price }) => price));
  if (total <= SCHEMA_BUDGET) return [];
  const blame = "contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema";
  const what = "x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema";
  return [
    ...priced
      .filter(({ price }) => price >= SCHEMA_BUDGET / 100n)
      .toSorted((a, b) => Number(b.price - a.price))
      .slice(0, MOST_BLAMED)
      .map(({ field }) => forbidden(field, blame)),
    ...overBudget(path, what, total, SCHEMA_BUDGET),
  ];
}
