import type { CronJob } from "@orrery/builtins";
import { createdAt, nextTime, onceForEach, parseSchedule, SECOND } from "@orrery/model";

/** The first fire time after an instant, or Infinity. */
type Next = (after: number) => number;

interface Backlog {
  /** The fire time that is to run. Earlier ones are dropped. */
  readonly latest?: number;
  /** An estimate of how many fire times have passed. */
  readonly missed: number;
}

export interface Timetable extends Backlog {
  readonly wakeAt: number;
}

/**
 * Upstream does not walk through every missed time. It takes the first gap for the period, jumps to two periods before
 * now, and walks from there. If the gaps are uneven, as in `0,1 3 * * *`, that walk may find nothing.
 */
function backlogSince(start: number, now: number, next: Next): Backlog | undefined {
  const first = next(start);
  if (first === Infinity) return undefined;
  if (now < first) return { missed: 0 };
  const second = next(first);
  if (second === Infinity || second <= first) return undefined;
  if (now < second) return { latest: first, missed: 1 };

  const period = second - first;
  const missed = Math.floor((now - first) / period) + 1;
  let latest;
  for (let time = next(first + (missed - 2) * period); time <= now; time = next(time)) latest = time;
  return { latest, missed };
}

/** A run takes several reconciles, which all ask about the same few instants. */
const stepperOf = onceForEach((spec: CronJob["spec"]): Next => {
  const schedule = parseSchedule(spec.schedule);
  let last = { after: NaN, time: NaN };
  return (after) => {
    if (after !== last.after) last = { after, time: nextTime(schedule, after, spec.timeZone) ?? Infinity };
    return last.time;
  };
});

/** What is due now and when to look again, or undefined for a schedule that does not fire. */
export function timetableOf(cronJob: CronJob, now: number): Timetable | undefined {
  const { spec, status } = cronJob;
  const next = stepperOf(spec);
  const lastRun = status.lastScheduleTime ? Date.parse(status.lastScheduleTime) : createdAt(cronJob);
  const cutOff = now - (spec.startingDeadlineSeconds ?? Infinity) * SECOND;
  const due = backlogSince(Math.max(lastRun, cutOff), now, next);
  if (!due) return undefined;
  // The timer ignores the deadline, which keeps an `@every` in step with its last run.
  const all = cutOff > lastRun ? backlogSince(lastRun, now, next) : due;
  return { ...due, wakeAt: next(all?.latest ?? (all?.missed === 0 ? lastRun : now)) };
}
