import { briefJson } from "@orrery/model";
import { describePlace, type Difference, type Failure, type PluginError, type ScenarioResult } from "@orrery/scenario";
import { changeLines } from "./change-lines.ts";

export interface Line {
  readonly text: string;
  readonly role?: "heading" | "expected" | "actual";
}

const LONGEST_VALUE = 300;
const MOST_LINES = 60;

const shown = (value: unknown): string => (value === undefined ? "(absent)" : briefJson(value, LONGEST_VALUE));

const differenceLines = ({ path, expected, actual }: Difference): string[] => [
  `- ${path}: ${shown(expected)}`,
  `+ ${path}: ${shown(actual)}`,
];

function section(heading: string, lines: readonly string[] = [], isDiff = false): Line[] {
  const roleOf = (text: string): Line["role"] =>
    !isDiff ? undefined : text.startsWith("-") ? "expected" : text.startsWith("+") ? "actual" : undefined;
  const cut =
    lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `... ${lines.length - MOST_LINES} more`] : lines;
  const body = cut.map((text) => ({ text: `  ${text}`, role: roleOf(text) }));
  return body.length === 0 ? [] : [{ text: "" }, { text: heading, role: "heading" }, ...body];
}

/** A failure told in full, for the terminal and for JUnit alike. */
export function failureLines(
  { seed, problems = [] }: Partial<Pick<ScenarioResult, "seed" | "problems">>,
  failure: Failure,
): Line[] {
  const { message, step, note, time, closest, differences = [], lines = [], changes = [], warnings, stack } = failure;
  const when = [
    step && `step ${step}${note ? ` (${note.trim()})` : ""}`,
    seed !== undefined && `seed ${seed}`,
    time && `virtual time ${time}`,
  ];
  const otherProblems = problems.map((problem) => problem.message).filter((text) => !message.includes(text));
  const context = when.filter(Boolean).join(", ");
  return [
    ...`${describePlace(failure)}: ${message}`.split("\n").map((text) => ({ text })),
    ...(context ? [{ text: context, role: "heading" as const }] : []),
    ...section(
      `${closest ? `closest: ${closest} ` : ""}(- expected, + actual)`,
      [...differences.flatMap(differenceLines), ...lines],
      true,
    ),
    ...section("where", failure.values),
    ...section("last changes", changeLines(changes)),
    ...section("on the hub", failure.conditions),
    ...section("name problems", otherProblems),
    ...section("warnings", warnings),
    ...section("stack", stack?.split("\n")),
  ];
}

export const storyLines = (story: readonly string[]): Line[] =>
  section(
    "story",
    story.map((sentence, index) => `${index + 1}. ${sentence}`),
  );

export const warningLines = ({ warnings }: Pick<ScenarioResult, "warnings">): string[] =>
  warnings.map(({ object, message, count }) => `${object}${count > 1 ? ` and ${count - 1} more` : ""}: ${message}`);

export function pluginErrorLines({ plugin, part, subject, message, count, stack = message }: PluginError): string[] {
  const often = count > 1 ? ` ${count} times${subject ? ", first" : ""}` : "";
  const heading = `the plugin ${plugin} threw in its ${part}${often}${subject ? ` for ${subject}` : ""}:`;
  return [heading, ...stack.split("\n").map((line) => `  ${line}`)];
}
