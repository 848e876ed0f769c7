import { isInt64 } from "@orrery/model";
import { Duration } from "../values.ts";

export const MILLISECOND = 1_000_000n;
export const SECOND = 1000n * MILLISECOND;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;

const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: MILLISECOND,
  s: SECOND,
  m: MINUTE,
  h: HOUR,
};
const PART = /(?=\.?\d)0*(?!0)(\d{0,19})(?:\.(\d*))?(ns|[uµμm]s|[smh])/gy;

/** Go's syntax, such as `-1h30m` or `1.5s`, to the nanosecond. */
export function parseDuration(text: string): Duration | undefined {
  const unsigned = text.replace(/^[+-]/, "");
  if (unsigned === "0") return new Duration(0n);
  let [nanos, read] = [0n, 0];
  for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(PART)) {
    const digits = fraction.slice(0, 18);
    nanos += (BigInt(whole + digits) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(digits.length);
    read += part.length;
  }
  if (text.startsWith("-")) nanos = -nanos;
  return read > 0 && read === unsigned.length && isInt64(nanos) ? new Duration(nanos) : undefined;
}

/** The digits of a second's fraction, with their point, or nothing for a whole second. */
export const fractionOf = (nanos: bigint): string => `.${String(nanos).padStart(9, "0")}`.replace(/\.?0*$/, "");

/** In seconds, such as `5400s`. */
export function formatDuration({ nanos }: Duration): string {
  const size = nanos < 0n ? -nanos : nanos;
  return `${nanos < 0n ? "-" : ""}${size / SECOND}${fractionOf(size % SECOND)}s`;
}
