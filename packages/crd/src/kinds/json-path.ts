// The part of kubectl's JSONPath that printer columns use: fields, indexes, slices, wildcards, descent and filters.
import { isList, isRecord, own, sortedEntries } from "@orrery/model";

type Step = (value: unknown) => readonly unknown[];

/** Finds the first value that a path leads to. */
export type JsonPath = (root: unknown) => unknown;

const found = (value: unknown): unknown[] => (value === undefined ? [] : [value]);

const field =
  (name: string): Step =>
  (value) =>
    found(isRecord(value) ? own(value, name) : undefined);

const children: Step = (value) =>
  isList(value) ? value : isRecord(value) ? sortedEntries(value).map(([, item]) => item) : [];

const descendants: Step = (value) =>
  children(value).length > 0 ? [value, ...children(value).flatMap(descendants)] : [];

/** A value that is reached in two ways is followed once, so that no path takes exponential time. */
const follow = (steps: readonly Step[], root: unknown): unknown =>
  steps.reduce<readonly unknown[]>((values, step) => [...new Set(values.flatMap(step))], [root])[0];

const COMPARISONS: Readonly<Record<string, (a: string | number, b: string | number) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function operand(text: string): JsonPath | undefined {
  if (text.startsWith("@")) return parseJsonPath(text.slice(1));
  if (/^(["']).*\1$/s.test(text)) return () => text.slice(1, -1);
  if (text === "true" || text === "false") return () => text === "true";
  return /^[-+]?[\d.]+$/.test(text) ? () => Number(text) : undefined;
}

function filter(condition: string): Step | undefined {
  const [, leftText = "", operator, rightText = ""] = /^([^!<>=]*)([!<>=]+)?(.*)$/s.exec(condition) ?? [];
  const [left, right] = [operand(leftText.trim()), operand(rightText.trim())];
  if (!left || (operator && !right)) return undefined;
  function holds(item: unknown): boolean {
    const [a, b] = [left?.(item), right?.(item)];
    if (!operator || a === undefined) return a !== undefined;
    return typeof a === typeof b && (own(COMPARISONS, operator)?.(a as string, b as string) ?? false);
  }
  return (value) => (isList(value) ? value.filter(holds) : []);
}

function subscript(text: string): Step | undefined {
  if (text === "*") return (value) => (isList(value) ? value : []);
  if (/^-?\d+$/.test(text)) return (value) => found(isList(value) ? value.at(Number(text)) : undefined);
  // As upstream, quotes do not protect a dot.
  const quoted = /^'([^']*)'$/.test(text) ? parseJsonPath(`.${text.slice(1, -1)}`) : undefined;
  if (quoted) return (value) => found(quoted(value));
  const slice = /^(-?\d+)?:(-?\d+)?(?::([1-9]\d*)?)?$/.exec(text);
  if (!slice) return undefined;
  const [, from = 0, to = Infinity, stride = 1] = slice;
  return (value) =>
    isList(value) ? value.slice(Number(from), Number(to)).filter((_, index) => index % Number(stride) === 0) : [];
}

function union(text: string): Step | undefined {
  const steps = text.split(",").map((part) => subscript(part.trim()));
  return steps.every((step) => step !== undefined) ? (value) => steps.flatMap((step) => step(value)) : undefined;
}

const NAME = String.raw`(?:\\.|[^\s.,[\]$@{}\\])`;
const TOKEN = new RegExp(
  String.raw`(?<descent>\.(?=\.))|\.(?<name>${NAME}*)|\[\?\((?<condition>(?:"[^"]*"|'[^']*'|[^"')])*)\)\]|\[(?<index>[^\]]*)\]| +`,
  "gy",
);

/** Undefined for text that is no path. */
export function parseJsonPath(text: string): JsonPath | undefined {
  const steps: (Step | undefined)[] = [];
  let end = 0;
  for (const { 0: token, groups: { descent, name, condition, index } = {} } of text.matchAll(TOKEN)) {
    end += token.length;
    if (descent) steps.push(descendants);
    else if (name) steps.push(name === "*" ? children : field(name.replaceAll("\\", "")));
    else if (condition !== undefined) steps.push(filter(condition));
    else if (index !== undefined) steps.push(union(index));
  }
  return end === text.length && steps.every((step) => step !== undefined) ? (root) => follow(steps, root) : undefined;
}
