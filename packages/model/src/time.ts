import { SECOND } from "./duration.ts";

/** The last instant that a timestamp can express. */
export const END_OF_TIME = Date.UTC(9999, 11, 31, 23, 59, 59);

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

/** Milliseconds since 1970, or undefined for anything but an RFC 3339 time. */
export function parseTime(text: string): number | undefined {
  const day = RFC_3339.exec(text)?.[1];
  const time = Date.parse(text);
  if (day === undefined || Number.isNaN(time)) return undefined;
  // Date.parse reads February 30th as a day in March.
  return new Date(day).toISOString().startsWith(day) ? time : undefined;
}

// Most calls in a row ask about the same instant, and formatting a date is slow.
let latest = { second: NaN, text: "" };

/** A Kubernetes timestamp, which has whole seconds. */
export function timestamp(time: number): string {
  const second = Math.floor(time / SECOND);
  if (second !== latest.second) {
    const text = new Date(Math.min(second * SECOND, END_OF_TIME)).toISOString().replace(".000", "");
    latest = { second, text };
  }
  return latest.text;
}

/** An instant for people to read: with milliseconds only if it has any. */
export const formatTime = (time: number): string =>
  time % SECOND === 0 ? timestamp(time) : new Date(time).toISOString();
