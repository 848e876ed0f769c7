import { DAY, HOUR, MINUTE, SECOND } from "./duration.ts";

const YEAR = 365 * DAY;
const UNITS = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, y: YEAR };
type Unit = keyof typeof UNITS;

/** The longer a span is, the coarser its units. */
const SCALES: readonly (readonly [below: number, major: Unit, minor?: Unit])[] = [
  [2 * MINUTE, "s"],
  [10 * MINUTE, "m", "s"],
  [3 * HOUR, "m"],
  [8 * HOUR, "h", "m"],
  [2 * DAY, "h"],
  [8 * DAY, "d", "h"],
  [2 * YEAR, "d"],
  [8 * YEAR, "y", "d"],
];

/** A span in two or three figures: `90s`, `5m30s`, `3d4h`. */
export function humanDuration(span: number): string {
  // A little less than nothing is put down to clocks that disagree.
  if (span < 0) return span > -2 * SECOND ? "0s" : "<invalid>";
  const [, major, minor] = SCALES.find(([below]) => span < below) ?? [Infinity, "y"];
  const whole = `${Math.floor(span / UNITS[major])}${major}`;
  const rest = minor ? Math.floor((span % UNITS[major]) / UNITS[minor]) : 0;
  return minor && rest > 0 ? `${whole}${rest}${minor}` : whole;
}

export const since = (time: string | null | undefined, now: number): string =>
  time ? humanDuration(now - Date.parse(time)) : "<unknown>";
