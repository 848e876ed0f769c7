/** Orders text the same way in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** `1 pod`, `3 pods`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b, c and 4 more". */
export const firstFew = (names: readonly string[], most: number): string =>
  names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");

/** A value as JSON, of which no more than `most` characters are shown. */
export function briefJson(value: unknown, most: number): string {
  const text = JSON.stringify(value);
  return text.length > most ? `${text.slice(0, most)}...` : text;
}

/** Anything can be thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
