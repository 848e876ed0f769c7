import { amounts } from "@orrery/cel";
import type { JsonSchema } from "../json-schema.ts";
import { compiledRules } from "../rules/compiled-rules.ts";
import { RULE_BUDGET, SCHEMA_BUDGET } from "./budget.ts";
import { cardinalityOf, type Charge, chargesOf } from "./charges.ts";
import { type ListTypeAdvice, listTypeAdvice } from "./list-type-advice.ts";
import { bounding, driversOf, Ledger, NO_LIMIT, type Priced, priced, priceWith, type Sized } from "./what-if.ts";

export interface Cost {
  /** Undefined if the estimate has no limit. */
  readonly cost: number | undefined;
  readonly budget: number;
}

export interface Driver extends Sized {
  /** The largest bound that passes if nothing else changes. Undefined if none does, and Infinity if any does. */
  readonly largest: number | undefined;
}

export interface RuleCost extends Cost {
  readonly kind: Charge["kind"];
  readonly path: string;
  /** Of the schema that the rule is on. */
  readonly nodePath: string;
  readonly expression: string;
  readonly cardinality: number;
  readonly drivers: readonly Driver[];
  /** For a rule that is over its budget: bounds that pass together. */
  readonly together: readonly Sized[];
  /** It joins or scans a computed value whose size Kubernetes cannot tell, so no bound helps. */
  readonly hasUnknownSize: boolean;
  readonly advice: ListTypeAdvice | undefined;
}

export interface SchemaCost extends Cost {
  readonly rules: readonly RuleCost[];
}

/** Enough for most names and ids. */
const USUAL_LENGTH = 64;

/** A tenth of "unknown" is no better known. */
const BEYOND_ANY_SCHEMA = amounts.UNKNOWN / 20n;

const costOf = (price: bigint, budget: bigint): Cost => ({
  cost: price < BEYOND_ANY_SCHEMA ? Number(price) : undefined,
  budget: Number(budget),
});

const isString = ({ keyword }: Sized) => keyword === "maxLength";

/** A usual length for the unbounded strings, and then the most that the lists and maps can have. */
function boundsTogether(rule: Priced, drivers: readonly Sized[], ledger: Ledger): Sized[] {
  const strings = drivers.filter((driver) => isString(driver) && driver.bound === undefined);
  const containers = drivers.filter((driver) => !isString(driver));
  const unbounded = containers.filter(({ bound }) => bound === undefined);
  const varied = unbounded.length > 0 ? unbounded : containers;
  if (strings.length + varied.length < 2) return [];
  const largest = ledger.largestBound(rule, varied, bounding(strings, USUAL_LENGTH));
  if (largest === undefined) return [];
  return [
    ...strings.map((sized) => ({ ...sized, bound: USUAL_LENGTH })),
    ...varied.map((sized) => ({ ...sized, bound: largest })),
  ];
}

function explainRule(rule: Priced, ledger: Ledger): RuleCost {
  const { charge, price } = rule;
  const drivers = ledger.isExhausted ? [] : driversOf(rule);
  const isOver = price > RULE_BUDGET;
  return {
    kind: charge.kind,
    path: charge.path,
    nodePath: charge.node.path,
    expression: charge.program.source,
    ...costOf(price, RULE_BUDGET),
    cardinality: Number(cardinalityOf(charge)),
    drivers: drivers.map((driver) => {
      const largest = ledger.largestBound(rule, [driver]);
      return { ...driver, largest: largest === NO_LIMIT ? Infinity : largest };
    }),
    together: isOver ? boundsTogether(rule, drivers, ledger) : [],
    hasUnknownSize: isOver && priceWith(rule, bounding([...rule.reads.values()], 1)) >= BEYOND_ANY_SCHEMA,
    advice: listTypeAdvice(charge),
  };
}

/** What each rule that compiles costs, and why, dearest first. All paths begin with `path`. */
export function explainCost(schema: JsonSchema, path: string): SchemaCost {
  const ledger = new Ledger(compiledRules(schema, path).flatMap(chargesOf).map(priced));
  return {
    ...costOf(amounts.sum(ledger.rules.map(({ price }) => price)), SCHEMA_BUDGET),
    rules: ledger.rules.toSorted((a, b) => Number(b.price - a.price)).map((rule) => explainRule(rule, ledger)),
  };
}
