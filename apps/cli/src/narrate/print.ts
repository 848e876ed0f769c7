import { formatTime } from "@orrery/model";
import { listed } from "@orrery/scenario";
import type { Excerpt, Mark } from "@orrery/store";
import { oneLine, styled } from "../terminal.ts";
import type { Chapter, Narration } from "./chapters.ts";

const WIDTH = { least: 40, piped: 100, most: 120 };
const LEADS: Partial<Record<Mark["type"], string>> = { fault: "Fault", heal: "Fault over", problem: "Name problem" };

const width = (): number => Math.max(Math.min(process.stdout.columns || WIDTH.piped, WIDTH.most), WIDTH.least);

/** `lead` stands before the first line, and as many spaces before the others. */
function wrapped(text: string, lead: string, style?: Parameters<typeof styled>[0]): string[] {
  const room = width() - lead.length;
  const piece = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{1,${room}}`, "gu");
  const lines = text
    .trim()
    .split("\n")
    .flatMap((paragraph) => oneLine(paragraph).match(piece) ?? [""]);
  return lines.map((line, index) =>
    `${index === 0 ? lead : " ".repeat(lead.length)}${style ? styled(style, line) : line}`.trimEnd(),
  );
}

const paragraph = (lines: readonly string[]): string[] => (lines.length > 0 ? ["", ...lines] : []);

export const titleLines = ({ title, description }: Narration): string[] => [
  ...wrapped(title, "", ["bold", "underline"]),
  ...paragraph(description ? wrapped(description, "") : []),
];

/** What is told before the step is taken. */
export const openingLines = ({ step, mark: { note, predict } }: Chapter, stepCount: number): string[] => [
  "",
  styled("bold", `Step ${step.number} of ${stepCount}: ${step.verb}${step.repeat ? `, ${step.repeat} times` : ""}`),
  ...(note ? wrapped(note, "  ") : []),
  ...paragraph(predict ? wrapped(predict, "  Predict: ", "yellow") : []),
];

function courseLines({ course, mark, end }: Chapter): string[] {
  const longest = Math.max(0, ...course.map((deed) => (deed.type === "deed" ? oneLine(deed.writer).length : 0)));
  const hasColumn = longest < width() / 3;
  const margin = " ".repeat(hasColumn ? longest + 6 : 6);
  let now = mark.time;
  function clock(time = now): string[] {
    if (time === now) return [];
    now = time;
    return [`  ${styled("dim", `at ${formatTime(time)}`)}`];
  }

  const lines = course.flatMap((item) => {
    if (item.type === "gap") return wrapped(item.text, "    ", "dim");
    if (item.type !== "deed") return [...clock(item.time), ...wrapped(item.text, `    ${LEADS[item.type]}: `, "red")];
    const { time, writer, text, stale } = item;
    return [
      ...clock(time),
      ...(hasColumn ? wrapped(text, `    ${oneLine(writer).padEnd(longest)}  `) : wrapped(`${writer} ${text}`, "  - ")),
      ...stale.flatMap((view) => wrapped(view, `${margin}! `, "magenta")),
    ];
  });
  return [...lines, ...clock(end)];
}

function verdictLines({ step: { verb, fails }, course, failure }: Chapter): string[] {
  if (failure !== undefined) return wrapped(failure, "  ✗ ", "red");
  if (fails) {
    const quotes = listed(fails.message ?? []).map((part) => `"${part}"`);
    const refusal = [fails.code, fails.reason, ...quotes].filter(Boolean).join(" ");
    return wrapped(`The API server refuses it: ${refusal}`, "  ✓ ", "green");
  }
  if (verb === "expect" || verb === "always") return wrapped("The check holds.", "  ✓ ", "green");
  return course.length === 0 ? wrapped("No object changes.", "  ", "dim") : [];
}

/** Code is not wrapped: its layout is part of what it says. */
function excerptLines({ file, line, text }: Excerpt): string[] {
  const code = text
    .split("\n")
    .map((each) => `  ${styled("dim", "│")} ${oneLine(each.replaceAll("\t", "  "))}`.trimEnd());
  return [`  ${styled("cyan", `${file}:${line}`)}`, ...code];
}

/** What is told once it has been taken. */
export const outcomeLines = (chapter: Chapter): string[] => [
  ...paragraph([...courseLines(chapter), ...verdictLines(chapter)]),
  ...paragraph(chapter.mark.code ? excerptLines(chapter.mark.code) : []),
];
