export interface Run {
  readonly text: string;
  readonly isCode: boolean;
}

/**
 * Notes are plain text, in which backticks set off code. YAML folds a blank line into one line break and keeps
 * those of a literal block, so a single break ends a paragraph only in a text that has no blank line, after a sentence.
 */
export function paragraphsOf(text: string): Run[][] {
  return text
    .trim()
    .split(/\n\s*\n/.test(text.trim()) ? /\n\s*\n/ : /(?<=[.?!:]["')`]?)\r?\n/)
    .filter((paragraph) => paragraph !== "")
    .map((paragraph) =>
      paragraph
        .split(/`([^`]+)`/)
        .map((part, index) => ({ text: part, isCode: index % 2 === 1 }))
        .filter((run) => run.text !== ""),
    );
}
