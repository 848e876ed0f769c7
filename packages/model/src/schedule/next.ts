// Steps through a schedule as robfig/cron does. Its behaviour at clock changes follows from moving by months and days
// on the wall clock, but by hours and minutes in real time: a time in the gap is skipped, a repeated one fires twice.
import { DAY, HOUR, MINUTE, SECOND } from "../duration.ts";
import type { CalendarSchedule, Schedule } from "./parse.ts";
import { zoneOffset } from "./zone-offset.ts";

const YEARS_SEARCHED = 5;

const floorTo = (unit: number, time: number): number => Math.floor(time / unit) * unit;

/** A zone's wall clock. A reading is a Date whose UTC fields show the local time. */
class WallClock {
  constructor(readonly zone: string) {}

  read(time: number): Date {
    return new Date(time + zoneOffset(this.zone, time));
  }

  /** The instant that Go picks for a reading, which may be one that never shows, or shows twice. */
  instantOf(reading: number): number {
    return reading - zoneOffset(this.zone, reading - zoneOffset(this.zone, reading));
  }

  startOf(unit: number, time: number): number {
    return this.instantOf(floorTo(unit, this.read(time).getTime()));
  }

  nextDay(time: number): number {
    const moved = this.instantOf(this.read(time).getTime() + DAY);
    const hour = this.read(moved).getUTCHours();
    const midnight = moved + (hour > 12 ? 24 - hour : -hour) * HOUR;
    // Where a zone has left out a whole day, upstream gets no further and loops for ever.
    return midnight > time ? midnight : time + DAY;
  }
}

/** One field of the search, from months down to minutes. */
interface Dial {
  matches(reading: Date): boolean;
  /** Goes back to the start of the month, day, hour or minute. */
  reset(time: number): number;
  turn(time: number): number;
  /** Whether a turn has moved the dial above too, so that the search must start over. */
  hasWrapped(reading: Date): boolean;
}

function dialsOf({ months, days, weekdays, hours, minutes }: CalendarSchedule, clock: WallClock): Dial[] {
  return [
    {
      matches: (reading) => months.values.has(reading.getUTCMonth() + 1),
      reset: (time) => clock.instantOf(floorTo(DAY, clock.read(time).setUTCDate(1))),
      turn: (time) => clock.instantOf(clock.read(time).setUTCMonth(clock.read(time).getUTCMonth() + 1)),
      hasWrapped: (reading) => reading.getUTCMonth() === 0,
    },
    {
      matches(reading) {
        const [day, weekday] = [days.values.has(reading.getUTCDate()), weekdays.values.has(reading.getUTCDay())];
        return days.isStarred || weekdays.isStarred ? day && weekday : day || weekday;
      },
      reset: (time) => clock.startOf(DAY, time),
      turn: (time) => clock.nextDay(time),
      hasWrapped: (reading) => reading.getUTCDate() === 1,
    },
    {
      matches: (reading) => hours.values.has(reading.getUTCHours()),
      reset: (time) => clock.startOf(HOUR, time),
      turn: (time) => time + HOUR,
      hasWrapped: (reading) => reading.getUTCHours() === 0,
    },
    {
      matches: (reading) => minutes.values.has(reading.getUTCMinutes()),
      reset: (time) => floorTo(MINUTE, time),
      turn: (time) => time + MINUTE,
      hasWrapped: (reading) => reading.getUTCMinutes() === 0,
    },
  ];
}

function nextInCalendar(schedule: CalendarSchedule, after: number, clock: WallClock): number | undefined {
  if (schedule.minutes.values.size === 0 || schedule.hours.values.size === 0) return undefined;
  const dials = dialsOf(schedule, clock);
  let time = floorTo(SECOND, after) + SECOND;
  let reading = clock.read(time);
  let hasMoved = false;
  const lastYear = reading.getUTCFullYear() + YEARS_SEARCHED;

  function turnToMatch(dial: Dial): boolean {
    while (!dial.matches(reading)) {
      time = dial.turn(hasMoved ? time : dial.reset(time));
      reading = clock.read(time);
      hasMoved = true;
      if (dial.hasWrapped(reading)) return false;
    }
    return true;
  }

  while (reading.getUTCFullYear() <= lastYear) {
    if (!dials.every(turnToMatch)) continue;
    if (reading.getUTCSeconds() === 0) return time;
    time += MINUTE - reading.getUTCSeconds() * SECOND;
    reading = clock.read(time);
    hasMoved = true;
  }
  return undefined;
}

/**
 * What robfig/cron answers, or undefined if five years bring no fire time. A zone in the schedule itself wins over
 * `timeZone`. Where a clock goes back by part of an hour, as on the Chatham Islands, the answer may not be later.
 */
export function upstreamNextTime(schedule: Schedule, after: number, timeZone = "UTC"): number | undefined {
  if (schedule.type === "periodic") return floorTo(SECOND, after) + schedule.period;
  return nextInCalendar(schedule, after, new WallClock(schedule.timeZone ?? timeZone));
}

/** The first fire time after an instant. It asks on where upstream's answer would keep a controller walking for ever. */
export function nextTime(schedule: Schedule, after: number, timeZone?: string): number | undefined {
  for (let from = after; ; from += MINUTE) {
    const time = upstreamNextTime(schedule, from, timeZone);
    if (time === undefined || time > after) return time;
  }
}
