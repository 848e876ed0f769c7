// What drives a price, and which bounds would pass, are found by pricing the rules again with other bounds.
import { amounts } from "@orrery/cel";
import { RULE_BUDGET, SCHEMA_BUDGET } from "./budget.ts";
import { type Charge, priceOf } from "./charges.ts";
import { asWritten, type BoundKeyword, type Bounds } from "./sizes.ts";

/** A string, list or map of the schema. */
export interface Sized {
  readonly path: string;
  readonly keyword: BoundKeyword;
  readonly bound: number | undefined;
}

export interface Priced {
  readonly charge: Charge;
  readonly price: bigint;
  /** Whatever the estimate asked the size of, by its path. */
  readonly reads: ReadonlyMap<string, Sized>;
}

/** Bounds by path, in place of the written ones. */
export type Trial = ReadonlyMap<string, number>;

/** No request has room for more items or characters than this. */
export const NO_LIMIT = 2 ** 31;

/** Each question prices rules again, so a rule on hundreds of fields would take minutes to explain in full. */
const MOST_EXAMINED = 20;
const MOST_CHARACTERS_PRICED = 10_000_000;

/** The unbounded come first, and lists and maps before strings. */
const suspicion = ({ bound, keyword }: Sized) => (bound === undefined ? 2 : 0) + (keyword === "maxLength" ? 0 : 1);

export const bounding = (sized: readonly Sized[], bound: number): Trial =>
  new Map(sized.map(({ path }) => [path, bound]));

export const priceWith = ({ charge }: Priced, trial: Trial): bigint =>
  priceOf(charge, (node, keyword) => trial.get(node.path) ?? asWritten(node, keyword));

export function priced(charge: Charge): Priced {
  const reads = new Map<string, Sized>();
  const noting: Bounds = (node, keyword) => {
    const bound = asWritten(node, keyword);
    reads.set(node.path, { path: node.path, keyword, bound });
    return bound;
  };
  return { charge, price: priceOf(charge, noting), reads };
}

/**
 * What the price depends on. Each is tried as the only small one and as the only large one, because `==` costs the
 * lesser of two sizes, and one unbounded list hides the bounds of the lists around it.
 */
export function driversOf(rule: Priced): Sized[] {
  const all = [...rule.reads.values()];
  const small = bounding(all, 1);
  const least = priceWith(rule, small);
  const suspects = all.toSorted((a, b) => suspicion(b) - suspicion(a)).slice(0, MOST_EXAMINED);
  return suspects.filter((sized) => {
    const others = new Map(small);
    others.delete(sized.path);
    const opposite = sized.bound !== undefined && sized.bound <= 1 ? NO_LIMIT : 1;
    return priceWith(rule, bounding([sized], opposite)) !== rule.price || priceWith(rule, others) !== least;
  });
}

/** The rules of one schema, which share a budget. */
export class Ledger {
  readonly #largest = new Map<string, number | undefined>();
  #charactersPriced = 0;

  constructor(readonly rules: readonly Priced[]) {}

  get isExhausted(): boolean {
    return this.#charactersPriced > MOST_CHARACTERS_PRICED;
  }

  /**
   * The largest bound that, given to all of `varied`, lets `rule` and the sum pass, and makes no other rule fail that
   * would pass with a bound of 1. Rules that fail whatever the bound are left to be mended on their own.
   */
  largestBound(rule: Priced, varied: readonly Sized[], fixed: Trial = new Map()): number | undefined {
    const trialOf = (bound: number): Trial => new Map([...fixed, ...bounding(varied, bound)]);
    if (priceWith(rule, trialOf(1)) > RULE_BUDGET) return undefined;
    const key = JSON.stringify([varied.map(({ path }) => path), [...fixed]]);
    if (!this.#largest.has(key)) this.#largest.set(key, this.#search(trialOf));
    return this.#largest.get(key);
  }

  #search(trialOf: (bound: number) => Trial): number | undefined {
    const smallest = trialOf(1);
    const paths = [...smallest.keys()];
    const isTouched = ({ reads }: Priced) => paths.some((path) => reads.has(path));
    const touched = this.rules.filter((rule) => isTouched(rule) && priceWith(rule, smallest) <= RULE_BUDGET);
    const others = this.rules.filter((rule) => !isTouched(rule) && rule.price <= RULE_BUDGET);
    const left = SCHEMA_BUDGET - amounts.sum(others.map(({ price }) => price));

    const length = touched.reduce((total, { charge }) => total + charge.program.source.length, 0);

    const passes = (bound: number): boolean => {
      this.#charactersPriced += length;
      const trial = trialOf(bound);
      const prices = touched.map((rule) => priceWith(rule, trial));
      return prices.every((price) => price <= RULE_BUDGET) && amounts.sum(prices) <= left;
    };

    if (!passes(1)) return undefined;
    let [passing, failing] = [1, NO_LIMIT + 1];
    while (failing - passing > 1) {
      const middle = Math.floor((passing + failing) / 2);
      if (passes(middle)) passing = middle;
      else failing = middle;
    }
    return passing;
  }
}
