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

/** JSON has the same escapes as `sanitized`, so a parser gets back the very text. */
export const printJson = (document: unknown): void => console.log(sanitized(JSON.stringify(document, undefined, 2)));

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
