import { createdAt, isDeleting, nextTime, parseSchedule, parseTime, SECOND, timestamp } from "@orrery/model";
import { beyondLimit, outcomeOf, type Run } from "../runs.ts";
import type { AdvancedCronJob } from "./kind.ts";

export const SCHEDULED_AT = "apps.kruise.io/scheduled-at";
export const MAX_MISSED = 100;

export interface Plan {
  readonly active: readonly Run[];
  readonly lastScheduleTime?: string;
  /** The finished runs that the history limits leave no room for. */
  readonly expired: readonly Run[];
  /** The run to start, and the active ones that must make way for it. */
  readonly start?: { readonly time: number; readonly replaces: readonly Run[] };
  readonly wakeAt?: number;
  /** Why the controller has given up. It sets no timer then, and only a change to the spec helps. */
  readonly stall?: "too many missed" | "never fires";
}

/** The runs that still exist are all that the controller remembers. Delete the newest, and its time is due again. */
function lastScheduled(runs: readonly Run[]): number | undefined {
  const times = runs.flatMap(({ metadata }) => parseTime(metadata.annotations?.[SCHEDULED_AT] ?? "") ?? []);
  return times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : undefined;
}

/** Unlike CronJob, it walks through every missed time, and so it needs a limit. Only the latest is to run. */
function catchUp(
  { spec }: AdvancedCronJob,
  since: number,
  now: number,
): Pick<Plan, "wakeAt" | "stall"> & { due?: number } {
  const schedule = parseSchedule(spec.schedule);
  const next = (after: number) => nextTime(schedule, after, spec.timeZone);
  const start = Math.max(since, now - (spec.startingDeadlineSeconds ?? Infinity) * SECOND);
  let due: number | undefined;
  for (let missed = 0; missed <= MAX_MISSED; missed++) {
    const time = next(due ?? start);
    if (time === undefined) return { stall: "never fires" };
    if (time > now) return { due, wakeAt: next(now) };
    due = time;
  }
  return { stall: "too many missed" };
}

export function plan(cronJob: AdvancedCronJob, runs: readonly Run[], now: number): Plan {
  const { spec } = cronJob;
  const last = lastScheduled(runs);
  const active = runs.filter((run) => !outcomeOf(run));
  const expired = [
    ...beyondLimit(runs, "Failed", spec.failedJobsHistoryLimit, "oldest"),
    ...beyondLimit(runs, "Complete", spec.successfulJobsHistoryLimit, "oldest"),
  ];
  const upkeep = { active, expired, lastScheduleTime: last === undefined ? undefined : timestamp(last) };
  if (spec.paused || isDeleting(cronJob)) return upkeep;

  const { due, ...timer } = catchUp(cronJob, last ?? createdAt(cronJob), now);
  // A run that Forbid holds back stays due, and starts late.
  if (due === undefined || (spec.concurrencyPolicy === "Forbid" && active.length > 0)) return { ...upkeep, ...timer };
  return { ...upkeep, ...timer, start: { time: due, replaces: spec.concurrencyPolicy === "Replace" ? active : [] } };
}
