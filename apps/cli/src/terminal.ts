import { styleText } from "node:util";

const hasColour = process.stdout.isTTY && process.stdout.hasColors();

type Style = Parameters<typeof styleText>[0];

/** Control characters in what users wrote are shown, not obeyed. Line breaks pass. */
export const sanitized = (text: string): string =>
  text.replaceAll(
    /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Sanitizes text that must not break its line, where it could pass for a line of the report. */
export const oneLine = (text: string): string => sanitized(text.trimEnd().replaceAll("\n", " "));

/** One sanitized line, styled if standard output is a terminal. */
export const styled = (style: Style, text: string): string =>
  hasColour ? styleText(style, oneLine(text)) : oneLine(text);

const writeOutput = process.stdout.write.bind(process.stdout);
let awaited: string | undefined;

/** Keeps standard output for a report in this format. What a plugin or a package of its own prints there goes to standard error. */
export function reserveOutput(format: string): void {
  awaited = format;
  process.stdout.write = (...written: unknown[]) => {
    process.stderr.write(...(written as [string]));
    // A thread's output is piped here, and would wait for ever for standard output to drain.
    return true;
  };
}

export function printDocument(text: string): void {
  awaited = undefined;
  writeOutput(`${text}\n`);
}

/** Waits until all that has been printed has left the process, however slow its reader is. */
export const flushed = (): Promise<unknown> =>
  Promise.all([new Promise((done) => writeOutput("", done)), new Promise((done) => process.stderr.write("", done))]);

/** Whether a JSON document has been asked for, and none has been printed. */
export const isJsonAwaited = (): boolean => awaited === "json";

/** JSON has the same escapes as `sanitized`, so a parser gets back the very text. */
export const printJson = (document: unknown): void => printDocument(sanitized(JSON.stringify(document, undefined, 2)));

export const printError = (message: string): void => console.error(`orrery: ${sanitized(message)}`);

/** Lines up the cells of rows in columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}
