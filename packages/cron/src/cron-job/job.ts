import type { CronJob, Job } from "@orrery/builtins";
import { type Draft, timestamp, zoneOffset } from "@orrery/model";
import { runFrom } from "../runs.ts";

const SCHEDULED_TIMESTAMP = "batch.kubernetes.io/cronjob-scheduled-timestamp";

/** RFC 3339, as a zone's clocks show it: `2026-10-25T02:30:00+02:00`. */
function timestampIn(zone: string, time: number): string {
  const offset = zoneOffset(zone, time);
  if (offset === 0) return timestamp(time);
  const hoursAndMinutes = timestamp(Math.abs(offset)).slice(11, 16);
  return timestamp(time + offset).replace("Z", (offset < 0 ? "-" : "+") + hoursAndMinutes);
}

/** The Job for one fire time, but for its name. */
export function jobFor(cronJob: CronJob, time: number): Draft<Job> {
  const { jobTemplate, timeZone = "UTC" } = cronJob.spec;
  return runFrom(cronJob, jobTemplate, { [SCHEDULED_TIMESTAMP]: timestampIn(timeZone, time) });
}
