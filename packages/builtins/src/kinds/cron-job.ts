import {
  type FieldErrors,
  invalid,
  nonNegative,
  oneOf,
  parseSchedule,
  required,
  ScheduleError,
  timeZoneFault,
  unsupported,
} from "@orrery/model";
import type { CronJob } from "../generated/types.ts";
import { specChanged } from "../validation/basics.ts";
import { nameWarnings, podWarnings } from "../validation/pod-warnings.ts";
import type { Behaviour } from "./behaviour.ts";
import { validateJobSpec } from "./job.ts";

const MAX_CRON_JOB_NAME = 52;

function* validateSchedule(schedule: string): FieldErrors {
  const path = "spec.schedule";
  if (!schedule) return yield required(path);
  try {
    parseSchedule(schedule);
  } catch (error) {
    if (!(error instanceof ScheduleError)) throw error;
    yield invalid(path, schedule, error.message);
  }
  if (schedule.includes("TZ")) {
    yield invalid(path, schedule, "cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
  }
}

function* validateTimeZone(name: string): FieldErrors {
  const fault = (why: string) => invalid("spec.timeZone", name, why);
  if (name === "") yield fault("timeZone must be nil or non-empty string");
  if (name.toLowerCase() === "local") {
    yield fault("timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones");
  }
  if (timeZoneFault(name)) yield fault(`unknown time zone ${name}`);
}

export const cronJobBehaviour: Behaviour<CronJob> = {
  raisesGeneration: specChanged,

  *warnings(cronJob, old) {
    if (!old) yield* nameWarnings(cronJob);
    if (!old || specChanged(cronJob, old))
      yield* podWarnings(cronJob.spec.jobTemplate.spec.template, "spec.jobTemplate.spec.template.");
  },

  *validate({ metadata, spec }, old) {
    yield* validateSchedule(spec.schedule);
    yield* nonNegative("spec.startingDeadlineSeconds", spec.startingDeadlineSeconds);
    if (spec.timeZone !== undefined) yield* validateTimeZone(spec.timeZone);
    yield* oneOf("spec.concurrencyPolicy", spec.concurrencyPolicy, ["Allow", "Forbid", "Replace"]);
    const [job, at] = [spec.jobTemplate.spec, "spec.jobTemplate.spec"];
    yield* validateJobSpec(job, at);
    if (job.selector) yield invalid(`${at}.selector`, job.selector, "`selector` will be auto-generated");
    if (job.manualSelector) yield unsupported(`${at}.manualSelector`, true, ["nil", "false"]);
    yield* nonNegative("spec.successfulJobsHistoryLimit", spec.successfulJobsHistoryLimit);
    yield* nonNegative("spec.failedJobsHistoryLimit", spec.failedJobsHistoryLimit);
    // The controller appends 11 characters, and a Job's name must fit in a label.
    if (!old && metadata.name?.length > MAX_CRON_JOB_NAME) {
      yield invalid("metadata.name", metadata.name, `must be no more than ${MAX_CRON_JOB_NAME} characters`);
    }
  },
};
