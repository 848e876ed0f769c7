import { compareText, isList, isRecord, valueAt, withSortedKeys } from "@orrery/model";
import type { Request } from "../support/http-client.ts";

export interface Answer {
  readonly status: number;
  readonly warnings?: unknown;
  readonly body: unknown;
}

/** README.md says what each key means. */
export interface Step {
  readonly request: Request;
  readonly expect: Answer;
  readonly save?: Record<string, string>;
  readonly pick?: string[];
  readonly sorted?: boolean;
  readonly mask?: string[];
  readonly managedFields?: boolean;
  readonly settle?: boolean;
  readonly each?: string;
}

const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;
const UID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

const canonical = (value: unknown): string => JSON.stringify(withSortedKeys(value)) ?? "nothing";
const inOrder = (list: readonly unknown[]) => list.toSorted((a, b) => compareText(canonical(a), canonical(b)));
const rewritten = (value: unknown, replace: (key: string, item: unknown) => unknown): unknown =>
  JSON.parse(JSON.stringify(value, replace));

function walk(node: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return node ?? null;
  if (key === "#") return isList(node) || typeof node === "string" ? node.length : 0;
  if (key === "*") return isList(node) ? node.map((item) => walk(item, rest)) : null;
  return walk(valueAt(node, [isList(node) ? Number(key) : key]), rest);
}

/** The value at a dotted path. `*` maps over a list, `#` is its length, `\.` is a dot inside a key. */
export function at(value: unknown, path: string): unknown {
  const keys = path.split(/(?<!\\)\./).map((key) => key.replaceAll("\\.", "."));
  return walk(value, keys);
}

export function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (isList(value)) return value.map((item) => mapStrings(item, change));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}

/** Takes out of an answer whatever differs between two runs on the same server. */
export function masked({ status, warnings, body }: Answer, step: Step, namespace: string): Answer {
  const scrub = (text: string) =>
    (step.mask ?? []).reduce(
      (result, pattern) => result.replaceAll(new RegExp(pattern, "g"), "<masked>"),
      text.replaceAll(namespace, "$NS").replaceAll(UID, "<uid>").replaceAll(TIMESTAMP, "<time>"),
    );
  const steady = rewritten(body, (key, value) => {
    if (key === "managedFields" && !step.managedFields) return undefined;
    return (key === "resourceVersion" || key === "continue") && value && typeof value === "string" ? `<${key}>` : value;
  });
  const whole = mapStrings(steady, scrub);
  const picked = step.pick?.map((path) => {
    const value = at(whole, path);
    return [path, step.sorted && isList(value) ? inOrder(value) : value];
  });
  return { status, warnings: mapStrings(warnings, scrub), body: picked ? Object.fromEntries(picked) : whole };
}

export const withoutWording = (answer: Answer): unknown =>
  rewritten(answer, (key, value) => {
    if (/(^|\.)message$/.test(key) || key === "warnings") return undefined;
    if (!/(^|\.)causes$/.test(key) || !isList(value)) return value;
    return inOrder(value.map((cause) => ({ field: valueAt(cause, ["field"]), reason: valueAt(cause, ["reason"]) })));
  });

export function firstDifference(want: unknown, got: unknown, path = ""): string | undefined {
  if (canonical(want) === canonical(got)) return undefined;
  if (want instanceof Object && got instanceof Object) {
    const [wanted, given] = [new Map(Object.entries(want)), new Map(Object.entries(got))];
    for (const key of new Set([...wanted.keys(), ...given.keys()])) {
      const found = firstDifference(wanted.get(key), given.get(key), `${path}.${key}`);
      if (found) return found;
    }
  }
  return `${path.slice(1)}: want ${canonical(want).slice(0, 300)}, got ${canonical(got).slice(0, 300)}`;
}
