import { EvaluationError } from "../errors.ts";
import { Timestamp } from "../values.ts";
import { fractionOf, MILLISECOND, SECOND } from "./duration.ts";

const YEAR_1 = -62_135_596_800n * SECOND;
const YEAR_10000 = 253_402_300_800n * SECOND;
const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,](\d+))?(?:Z|([+-])([01]\d|2[0-4]):([0-5]\d|60))$/;

export function inRange(time: Timestamp): Timestamp {
  if (time.epochNanos < YEAR_1 || time.epochNanos >= YEAR_10000) throw new EvaluationError("timestamp overflow");
  return time;
}

/** RFC 3339, to the nanosecond. */
export function parseTimestamp(text: string): Timestamp | undefined {
  const [, local = "", fraction = "", sign = "+", hours = 0, minutes = 0] = RFC_3339.exec(text) ?? [];
  const date = new Date(`${local}Z`);
  // `Date` takes 30 February for a day in March.
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(local)) return undefined;
  const offset = (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
  return new Timestamp(
    BigInt(date.getTime() - offset * 1000) * MILLISECOND + BigInt(fraction.slice(0, 9).padEnd(9, "0")),
    offset,
  );
}

const nanosWithinSecond = ({ epochNanos }: Timestamp) => ((epochNanos % SECOND) + SECOND) % SECOND;

export const epochSeconds = (time: Timestamp): bigint => (time.epochNanos - nanosWithinSecond(time)) / SECOND;

/** A date whose UTC fields are what a clock shows that is `offset` seconds east of UTC. */
export const wallClock = (time: Timestamp, offset: number): Date =>
  new Date((Number(epochSeconds(time)) + offset) * 1000 + Number(nanosWithinSecond(time) / MILLISECOND));

export function formatTimestamp(time: Timestamp): string {
  const { offset } = time;
  const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, "0");
  const minutes = Math.abs(offset) / 60;
  const zone = offset === 0 ? "Z" : `${offset < 0 ? "-" : "+"}${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return wallClock(time, offset).toISOString().slice(0, -".000Z".length) + fractionOf(nanosWithinSecond(time)) + zone;
}
