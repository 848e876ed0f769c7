// The schedules of CronJobs, with the grammar and the error texts of robfig/cron, which Kubernetes uses.
import { SECOND } from "../duration.ts";
import { goDuration, NANOS } from "../go-duration.ts";
import { parseField, type ScheduleField } from "./field.ts";
import { ScheduleError } from "./schedule-error.ts";
import { timeZoneFault } from "./time-zone.ts";

export interface CalendarSchedule {
  readonly type: "calendar";
  /** The IANA name that a `TZ=` or `CRON_TZ=` prefix gave. Undefined stands for the controller's own zone. */
  readonly timeZone: string | undefined;
  readonly minutes: ScheduleField;
  readonly hours: ScheduleField;
  /** If this or `weekdays` is starred, a day must match both. Otherwise either will do. */
  readonly days: ScheduleField;
  /** January is 1. */
  readonly months: ScheduleField;
  /** Sunday is 0. */
  readonly weekdays: ScheduleField;
}

export interface PeriodicSchedule {
  readonly type: "periodic";
  /** In milliseconds. */
  readonly period: number;
}

export type Schedule = CalendarSchedule | PeriodicSchedule;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

const DESCRIPTORS = new Map([
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
  ["@monthly", "0 0 1 * *"],
  ["@weekly", "0 0 * * 0"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@hourly", "0 * * * *"],
]);

function parseCalendar(text: string, timeZone: string | undefined): CalendarSchedule {
  const fields = text.match(/\P{White_Space}+/gu) ?? [];
  if (fields.length !== 5) {
    throw new ScheduleError(`expected exactly 5 fields, found ${fields.length}: [${fields.join(" ")}]`);
  }
  const [minutes = "", hours = "", days = "", months = "", weekdays = ""] = fields;
  return {
    type: "calendar",
    timeZone,
    minutes: parseField(minutes, { unit: "minute", min: 0, max: 59 }),
    hours: parseField(hours, { unit: "hour", min: 0, max: 23 }),
    days: parseField(days, { unit: "dayOfMonth", min: 1, max: 31 }),
    months: parseField(months, { unit: "month", min: 1, max: 12, names: MONTHS }),
    weekdays: parseField(weekdays, { unit: "dayOfWeek", min: 0, max: 6, names: WEEKDAYS }),
  };
}

const EVERY = "@every ";

/** Reads `@every 1h30m` as milliseconds: whole seconds, and at least one. */
function parsePeriod(descriptor: string): number {
  const period = goDuration(descriptor.slice(EVERY.length));
  if ("fault" in period) throw new ScheduleError(`failed to parse duration ${descriptor}: ${period.fault}`);
  return Math.max(Number(period.nanos / NANOS.s), 1) * SECOND;
}

function parseInZone(text: string, timeZone?: string): Schedule {
  if (text.startsWith(EVERY)) return { type: "periodic", period: parsePeriod(text) };
  const fields = text.startsWith("@") ? DESCRIPTORS.get(text) : text;
  if (fields === undefined) throw new ScheduleError(`unrecognized descriptor: ${text}`);
  return parseCalendar(fields, timeZone);
}

/** Reads `30 2 * * mon-fri`, `@daily` or `@every 90m`, perhaps after `TZ=ZONE`. Throws a ScheduleError. */
export function parseSchedule(text: string): Schedule {
  if (text === "") throw new ScheduleError("empty spec string");
  const [prefix, zone = ""] = /^(?:CRON_)?TZ=([^ ]*)/.exec(text) ?? [];
  if (prefix === undefined) return parseInZone(text);
  // Upstream crashes here, and the request gets no answer.
  if (prefix === text) throw new ScheduleError(`expected a space and a schedule after the time zone: ${text}`);
  const fault = timeZoneFault(zone);
  if (fault) throw new ScheduleError(`provided bad location ${zone}: ${fault}`);
  const [rest = ""] = /\P{White_Space}(?:.*\P{White_Space})?/su.exec(text.slice(prefix.length)) ?? [];
  return parseInZone(rest, zone === "Local" ? undefined : zone || "UTC");
}
