import { formatPath, isList, isRecord, type Path, valueAt } from "@orrery/model";
import type * as z from "zod";

/** Where a value was written: a Source, or the like for what is not YAML. */
export interface Spot {
  at(...path: Path): Spot;
  error(message: string): Error;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  record: "a mapping",
};

export function describeValue(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "function") return "a function";
  return isList(value) ? "a list" : isRecord(value) ? "a mapping" : JSON.stringify(value);
}

/** What is wrong with a value, as the rest of a sentence about it. */
function complaint(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return " is missing";
  switch (issue.code) {
    case "invalid_type": {
      const needsQuotes = issue.expected === "string" && typeof value !== "object";
      const isLabels = issue.path.at(-1) === "selector" && isRecord(value);
      const hint = needsQuotes ? "; put it in quotes" : isLabels ? "; write it as for kubectl -l: app=web" : "";
      return ` must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${describeValue(value)}${hint}`;
    }
    case "too_small":
      return typeof value === "number" ? ` must be at least ${issue.minimum}` : " must not be empty";
    case "too_big":
      return ` is past the limit of ${issue.maximum}`;
    default:
      return `: ${issue.message}`;
  }
}

/** Parses a value, or throws an error that says in plain words what is wrong, at the line where it is. */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: Spot,
  what: string,
): z.output<Schema> {
  // Compiling a parser for each mapping takes longer than a scenario's few values take to check.
  const result = schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  // A misspelt key comes first, since it is why another seems to be missing.
  const issue = result.error.issues.reduce((first, next) =>
    first.code !== "unrecognized_keys" && next.code === "unrecognized_keys" ? next : first,
  );
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") throw source.at(...path, ...issue.keys.slice(0, 1)).error(issue.message);
  throw source.at(...path).error((formatPath(path) || what) + complaint(issue, valueAt(value, path)));
}
