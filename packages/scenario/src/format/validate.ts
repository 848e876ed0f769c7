import { formatPath, isList, isRecord, type Path, valueAt } from "@orrery/model";
import type * as z from "zod";
import type { Source } from "../files/source.ts";

type Issue = z.core.$ZodIssue;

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
  return isList(value) ? "a list" : isRecord(value) ? "a mapping" : JSON.stringify(value);
}

const isOfWrongType = (issues: readonly Issue[]): boolean =>
  issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" ||
        issue.code === "custom" ||
        (issue.code === "invalid_union" && issue.errors.every(isOfWrongType))),
  );

const strangeKeys = (issues: readonly Issue[]): number =>
  issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 0), 0);

/** Of all that is wrong, the one thing to say. A misspelt key comes first, since it is why another seems to be missing. */
function telling(issues: readonly Issue[], base: Path, root: unknown): { issue: Issue; path: Path } | undefined {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return undefined;
  const path = [...base, ...(issue.path as Path)];
  if (issue.code !== "invalid_union") return { issue, path };
  // The alternative that was meant is of the right type and knows the most keys.
  const plausible = issue.errors.filter((errors) => !isOfWrongType(errors));
  const [
    meant = issue.errors[
      typeof valueAt(root, path) === "object" && !isList(valueAt(root, path)) ? issue.errors.length - 1 : 0
    ] ?? [],
  ] = plausible.toSorted((a, b) => strangeKeys(a) - strangeKeys(b));
  return telling(meant, path, root);
}

function complaint(issue: Issue, value: unknown): string {
  if (value === undefined) return "is missing";
  const hint = typeof value === "boolean" || typeof value === "number" ? "; put it in quotes" : "";
  if (issue.code === "invalid_type" && issue.message.startsWith("Invalid input")) {
    return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${describeValue(value)}${issue.expected === "string" ? hint : ""}`;
  }
  if (issue.code === "too_small")
    return typeof value === "number" ? `must be at least ${issue.minimum}` : "must not be empty";
  if (issue.code === "too_big") return `is past the limit of ${issue.maximum}`;
  return issue.message;
}

/** Parses a value, or throws an error that says in plain words what is wrong, at the line where it is. */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: Source,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issue, path = [] } = telling(result.error.issues, [], value) ?? {};
  if (!issue) throw source.error(result.error.message);
  if (issue.code === "unrecognized_keys") throw source.at(...path, ...issue.keys.slice(0, 1)).error(issue.message);
  const said = complaint(issue, valueAt(value, path));
  throw source.at(...path).error(`${formatPath(path) || what}${/^(is|must) /.test(said) ? "" : ":"} ${said}`);
}
