import { InputError } from "./input-error.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = new Map([
  ["d", DAY],
  ["h", HOUR],
  ["m", MINUTE],
  ["s", SECOND],
  ["ms", 1],
]);

const TERM = /(\d+(?:\.\d+)?)(ms|[dhms])/gy;

/** Reads `90s`, `1h30m` or `7d` as milliseconds. */
export function parseDuration(text: string): number {
  const terms = [...text.matchAll(TERM)];
  if (terms.length === 0 || terms.map(([term]) => term).join("") !== text) {
    throw new InputError(`${JSON.stringify(text)} is not a duration; write it like 500ms, 90s, 1h30m or 7d`);
  }
  const total = terms.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS.get(unit) ?? 0), 0);
  if (total > Number.MAX_SAFE_INTEGER) throw new InputError(`the duration ${text} is too long`);
  return Math.round(total);
}

export function formatDuration(milliseconds: number): string {
  let left = milliseconds;
  let text = "";
  for (const [unit, size] of UNITS) {
    if (left >= size) text += `${Math.floor(left / size)}${unit}`;
    left %= size;
  }
  return text || "0s";
}
