// Where the real controller goes wrong with no event and no condition, this one does the same, and the user is told.
import { timestamp } from "@orrery/model";
import type { Run } from "../runs.ts";
import type { AdvancedCronJob } from "./kind.ts";
import { MAX_MISSED, plan, type Plan } from "./plan.ts";

function repeatsLastRun(
  cronJob: AdvancedCronJob,
  runs: readonly Run[],
  { expired, lastScheduleTime }: Plan,
  now: number,
): boolean {
  if (expired.length === 0) return false;
  const gone = new Set(expired);
  const kept = runs.filter((run) => !gone.has(run));
  const { start } = plan(cronJob, kept, now);
  return start !== undefined && timestamp(start.time) === lastScheduleTime;
}

export function* defectsOf(
  cronJob: AdvancedCronJob,
  runs: readonly Run[],
  planned: Plan,
  now: number,
): Iterable<string> {
  const { schedule, template } = cronJob.spec;
  if (planned.stall === "too many missed") {
    yield (
      `it has missed more than ${MAX_MISSED} start times and has stalled, as it does in OpenKruise: ` +
      "set or decrease spec.startingDeadlineSeconds to make it run again"
    );
  }
  if (planned.stall === "never fires") yield `it never runs: "${schedule}" has no time in the next five years`;
  if (planned.start && template.jobTemplate?.spec.template.spec.restartPolicy === "Always") {
    yield "it never gets a Job: create it anew with the restartPolicy Never or OnFailure";
  }
  if (repeatsLastRun(cronJob, runs, planned, now)) {
    yield (
      "it runs the same start time again, as it does in OpenKruise, because a history limit deletes its newest run: " +
      "raise the limit, or set a spec.startingDeadlineSeconds that is shorter than a run"
    );
  }
}
