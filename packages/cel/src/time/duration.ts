import { goDuration, NANOS } from "@orrery/model";
import { Duration } from "../values.ts";

export const { ms: MILLISECOND, s: SECOND, m: MINUTE, h: HOUR } = NANOS;

export function parseDuration(text: string): Duration | undefined {
  const { nanos } = goDuration(text);
  return nanos === undefined ? undefined : new Duration(nanos);
}

/** The digits of a second's fraction, with their point, or nothing for a whole second. */
export const fractionOf = (nanos: bigint): string => `.${String(nanos).padStart(9, "0")}`.replace(/\.?0*$/, "");

/** In seconds, such as `5400s`. */
export function formatDuration({ nanos }: Duration): string {
  const size = nanos < 0n ? -nanos : nanos;
  return `${nanos < 0n ? "-" : ""}${size / SECOND}${fractionOf(size % SECOND)}s`;
}
