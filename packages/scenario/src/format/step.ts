import { isList, isRecord } from "@orrery/model";
import type * as z from "zod";
import type { Source } from "../files/source.ts";
import { type objectCheck, type problemCheck, step as stepSchema, VERBS, type worldCheck } from "./schema.ts";
import { validated } from "./validate.ts";
import { listed } from "./values.ts";

type Written = z.output<typeof stepSchema>;
export type Verb = keyof typeof VERBS;
export type ValueOf<V extends Verb> = NonNullable<Written[V]>;

export type Target = Pick<
  ValueOf<"delete">,
  "kind" | "name" | "namespace" | "cluster" | "selector" | "where" | "limit"
>;
export type ObjectCheck = z.output<typeof objectCheck>;
export type ProblemCheck = z.output<typeof problemCheck>;
/** A `cel` without a target. */
export type WorldCheck = z.output<typeof worldCheck>;
export type Check = ObjectCheck | ProblemCheck | WorldCheck;
export type Count = NonNullable<ObjectCheck["count"]>;
export type Refusal = NonNullable<Written["fails"]>;

export type StepOf<V extends Verb> = Omit<Written, Verb> & {
  readonly verb: V;
  readonly value: ValueOf<V>;
  /** From 1. */
  readonly number: number;
  readonly source: Source;
};

export type Step = { [V in Verb]: StepOf<V> }[Verb];

const ALL_VERBS = Object.keys(VERBS) as Verb[];
const WRITES: readonly Verb[] = ["apply", "create", "patch", "scale", "delete"];

/** The items of a value that may be one or a list, each with its place. */
export function itemsOf<T>(value: T | T[], source: Source): [T, Source][] {
  return listed(value).map((item, index) => [item, Array.isArray(value) ? source.at(index) : source]);
}

function withIndex(value: unknown, index: number): unknown {
  const fill = (text: string) => text.replaceAll("${i}", String(index));
  if (typeof value === "string") return fill(value);
  if (isList(value)) return value.map((item) => withIndex(item, index));
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [fill(key), withIndex(item, index)]))
    : value;
}

function checkCount(count: Count | undefined, source: Source): void {
  if (typeof count !== "object") return;
  const { min = 0, max = Infinity } = count;
  if (min > max) throw source.error("count: min is greater than max, so it can never hold");
}

/** Left out, a count means "at least one" in `expect`, and nothing in `always`. */
function countCanFail(count: Count | undefined, verb: "expect" | "always"): boolean {
  if (count === undefined) return verb === "expect";
  return typeof count === "number" || Boolean(count.min) || count.max !== undefined;
}

function checkCheck(check: Check, verb: "expect" | "always", source: Source): void {
  if ("count" in check) checkCount(check.count, source.at("count"));
  if (verb === "always" && check.within !== undefined)
    throw source.at("within").error("`always` takes no `within`: it holds at every moment");
  if ("problem" in check) {
    if (!countCanFail(check.count, verb)) throw source.error("this check says nothing: give it a count that can fail");
    return;
  }
  if (!("kind" in check)) return;
  if (check.by !== undefined && !check.changes)
    throw source.at("by").error("`by` goes with `changes`: only a change has a writer");
  const hasMatch = Object.keys(check.match ?? {}).length > 0;
  if (!hasMatch && !countCanFail(check.count, verb) && !check.names && !check.cel)
    throw source.error("this check says nothing: give it a count, names, a match or a cel");
}

function checkMeaning(step: Step): void {
  const { source, fails } = step;
  if (fails && !WRITES.includes(step.verb))
    throw source.at("fails").error(`\`fails\` goes with a write, not with \`${step.verb}\``);
  if (fails && Object.keys(fails).length === 0)
    throw source.at("fails").error("`fails` needs one of code, reason and message");
  if (step.verb === "advance" && step.settle === false) throw source.at("settle").error("`advance` always settles");
  if (step.verb === "patch" && [step.value.merge, step.value.strategic, step.value.json].filter(Boolean).length !== 1) {
    throw source.at("patch").error("a patch has exactly one of merge, strategic and json");
  }
  if (step.verb === "expect" || step.verb === "always") {
    for (const [check, at] of itemsOf(step.value, source.at(step.verb))) checkCheck(check, step.verb, at);
  }
}

/** Reads a step for one round of its `repeat`. */
export function parseStep(written: unknown, number: number, source: Source, round: number): Step {
  const filled = isRecord(written) && written.repeat !== undefined ? withIndex(written, round) : written;
  const parsed = validated(stepSchema, filled, source, "a step");
  const [verb, another] = ALL_VERBS.filter((candidate) => parsed[candidate] !== undefined);
  if (!verb) throw source.error(`a step needs a verb: ${ALL_VERBS.join(", ")}`);
  if (another)
    throw source
      .at(another)
      .error(`a step has one verb, and this has \`${verb}\` and \`${another}\`; start a new step with "- "`);
  const step = { ...parsed, verb, value: parsed[verb], number, source } as Step;
  checkMeaning(step);
  return step;
}
