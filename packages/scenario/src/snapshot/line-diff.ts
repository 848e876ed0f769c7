import { diffArrays } from "diff";

const CONTEXT_LINES = 2;
const LONGEST_DIFF = 2000;

/** Each line starts with `-` (only expected), `+` (only actual) or a space. */
export function lineDiff(expected: string[], actual: string[]): string[] {
  const parts = diffArrays(expected, actual, { maxEditLength: LONGEST_DIFF });
  if (!parts) return [`  more than ${LONGEST_DIFF} lines differ`];
  return parts.flatMap(({ added, removed, value }) => {
    if (added || removed) return value.map((line) => `${added ? "+" : "-"} ${line}`);
    const isLong = value.length > 2 * CONTEXT_LINES;
    const shown = isLong ? [...value.slice(0, CONTEXT_LINES), "...", ...value.slice(-CONTEXT_LINES)] : value;
    return shown.map((line) => `  ${line}`);
  });
}
