import { SECOND } from "./duration.ts";

/** The last instant that a timestamp can express. */
export const END_OF_TIME = Date.UTC(9999, 11, 31, 23, 59, 59);

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

// Most calls in a row are about the same instant, and formatting or parsing a date is slow.
let latest = { time: 0, text: "1970-01-01T00:00:00Z" };

/** The instant of a timestamp that is known to be well formed. */
export const instantOf = (text: string): number => (text === latest.text ? latest.time : Date.parse(text));

/** Milliseconds since 1970, or undefined for anything but an RFC 3339 time. */
export function parseTime(text: string): number | undefined {
  const day = RFC_3339.exec(text)?.[1];
  const time = Date.parse(text);
  if (day === undefined || Number.isNaN(time)) return undefined;
  // Date.parse reads February 30th as a day in March.
  return new Date(day).toISOString().startsWith(day) ? time : undefined;
}

/** A Kubernetes timestamp, which has whole seconds. */
export function timestamp(time: number): string {
  const whole = Math.min(Math.floor(time / SECOND) * SECOND, END_OF_TIME);
  if (whole !== latest.time) latest = { time: whole, text: new Date(whole).toISOString().replace(".000", "") };
  return latest.text;
}

/** An instant for people to read: with milliseconds only if it has any. */
export const formatTime = (time: number): string =>
  time % SECOND === 0 ? timestamp(time) : new Date(time).toISOString();
