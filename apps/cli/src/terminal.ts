import { styleText } from "node:util";

const hasColour = process.stdout.isTTY && process.stdout.hasColors();

type Style = Parameters<typeof styleText>[0];

/** Control characters in what users wrote are shown, not obeyed. Line breaks pass. */
export const sanitized = (text: string): string =>
  text.replaceAll(
    /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Sanitizes, and styles if standard output is a terminal. */
export const styled = (style: Style, text: string): string =>
  hasColour ? styleText(style, sanitized(text)) : sanitized(text);

export const printJson = (document: unknown): void => console.log(JSON.stringify(document, undefined, 2));

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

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
