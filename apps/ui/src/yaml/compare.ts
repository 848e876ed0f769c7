import { diffArrays } from "diff";

export interface Line {
  readonly type: "same" | "added" | "removed";
  readonly text: string;
}

/** The search takes the square of this. Texts that are further apart count as replaced whole. */
const MAX_EDITS = 1000;

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

export function compare(before: string, after: string): readonly Line[] {
  const [older, newer] = [linesOf(before), linesOf(after)];
  const all = (type: Line["type"], texts: readonly string[]) => texts.map((text) => ({ type, text }));
  const runs = diffArrays(older, newer, { maxEditLength: MAX_EDITS });
  if (!runs) return [...all("removed", older), ...all("added", newer)];
  return runs.flatMap((run) => all(run.added ? "added" : run.removed ? "removed" : "same", run.value));
}

/** The number that a line of `before` has in `after`, both from 1, unless the line itself was changed. */
export function followLine(before: string, after: string, line: number): number | undefined {
  if (before === after) return line;
  let [older, newer] = [0, 0];
  for (const { type } of compare(before, after)) {
    if (type !== "removed") newer++;
    if (type !== "added" && ++older === line) return type === "same" ? newer : undefined;
  }
  return undefined;
}
