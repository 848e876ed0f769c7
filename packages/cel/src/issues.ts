/** Something wrong with an expression, at an offset in its source, or at -1 if it is about the whole. */
export interface Issue {
  readonly at: number;
  readonly message: string;
}

const MAX_ISSUES = 100;

function formatIssue(source: string, { at, message }: Issue): string {
  if (at < 0) return `ERROR: <input>:-1:0: ${message}`;
  const linesBefore = source.slice(0, at).split("\n");
  const column = Array.from(linesBefore.at(-1) ?? "").length;
  const heading = `ERROR: <input>:${linesBefore.length}:${column + 1}: ${message}`;
  if (source === "") return heading;
  const line = Array.from((source.split("\n")[linesBefore.length - 1] ?? "").replaceAll("\t", " "));
  // Under whatever is not ASCII, upstream puts full-width marks.
  const isWide = (character = "") => character > "\x7f";
  const dots = line.slice(0, column).map((character) => (isWide(character) ? "．" : "."));
  return `${heading}\n | ${line.join("")}\n | ${dots.join("")}${isWide(line[column]) ? "＾" : "^"}`;
}

/** Each issue with its line and a caret, in the order of the source. */
export function formatIssues(source: string, issues: readonly Issue[]): string {
  const shown = issues.slice(0, MAX_ISSUES).sort((a, b) => a.at - b.at);
  const cut = issues.length - shown.length;
  return [
    ...shown.map((issue) => formatIssue(source, issue)),
    ...(cut > 0 ? [`${cut} more errors were truncated`] : []),
  ].join("\n");
}

/** Ends parsing or checking at an issue that neither can go on from. */
export class FatalIssue extends Error {
  override readonly name = "FatalIssue";

  constructor(
    readonly at: number,
    message: string,
  ) {
    super(message);
  }
}
