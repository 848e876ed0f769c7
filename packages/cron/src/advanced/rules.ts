// The validating webhook of OpenKruise 1.6. Every fault is reported, in the order of the table.
import { validateTemplate } from "@orrery/builtins";
import {
  ApiError,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  nonNegative,
  parseSchedule,
  ScheduleError,
  timeZoneFault,
  valueAt,
} from "@orrery/model";
import { kruiseNameFaults } from "@orrery/workloads";
import { AdvancedCronJob } from "./kind.ts";

/** `old` is the stored object, and undefined on a create. */
type Rule = (cronJob: AdvancedCronJob, old?: AdvancedCronJob) => FieldErrors;

/** What is wrong, if anything is. */
type Fault = (spec: AdvancedCronJob["spec"], old?: AdvancedCronJob["spec"]) => string | false | undefined;

const invalidValue =
  (field: string, fault: Fault): Rule =>
  (cronJob) => {
    const message = fault(cronJob.spec);
    return message ? [invalid(field, valueAt(cronJob, field.split(".")), message)] : [];
  };

const notAllowed =
  (field: string, fault: Fault): Rule =>
  ({ spec }, old) => {
    const message = fault(spec, old?.spec);
    return message ? [forbidden(field, message)] : [];
  };

function scheduleFault(schedule: string): string | undefined {
  try {
    parseSchedule(schedule);
    return undefined;
  } catch (error) {
    if (error instanceof ScheduleError) return error.message;
    throw error;
  }
}

const EITHER = "either JobTemplate or BroadcastJobTemplate should be provided";
const MUTABLE =
  "'schedule', 'concurrencyPolicy', 'successfulJobsHistoryLimit', 'failedJobsHistoryLimit', 'startingDeadlineSeconds', 'timeZone' and 'paused'";

// Upstream also repeats the standard checks of metadata, and checks that the pod template can be converted. By now the
// API server has done the one, and defaulting the other.
const RULES: readonly Rule[] = [
  // No dots, and at most 63 characters. That leaves no room for the 11 that the controller adds.
  ({ metadata: { generateName } }, old) =>
    old || !generateName
      ? []
      : kruiseNameFaults(AdvancedCronJob, generateName).map((fault) => ({ ...fault, field: "metadata.generateName" })),
  ({ metadata }, old) => (old ? [] : kruiseNameFaults(AdvancedCronJob, metadata.name)),

  invalidValue(
    "spec.schedule",
    ({ schedule }) => schedule === "" && "schedule cannot be empty, please provide valid cron schedule.",
  ),
  invalidValue("spec.schedule", ({ schedule }) => scheduleFault(schedule)),
  invalidValue(
    "spec.schedule",
    ({ schedule, timeZone }) =>
      schedule.includes("TZ") &&
      timeZone !== undefined &&
      "cannot use both timeZone field and TZ or CRON_TZ in schedule",
  ),

  // The faults of a pod template are reported under a path that the object does not have.
  ({ spec: { template } }) =>
    [template.jobTemplate, template.broadcastJobTemplate].flatMap((job) =>
      job ? [...validateTemplate(job.spec.template, "spec.template")] : [],
    ),
  notAllowed(
    "spec.template",
    ({ template }) =>
      !template.jobTemplate && !template.broadcastJobTemplate && `spec must have one template, ${EITHER}`,
  ),
  notAllowed(
    "spec.template",
    ({ template }) =>
      template.jobTemplate && template.broadcastJobTemplate && `spec can have only one template, ${EITHER}`,
  ),

  ({ spec }) => nonNegative("spec.startingDeadlineSeconds", spec.startingDeadlineSeconds),
  ({ spec }) => nonNegative("spec.successfulJobsHistoryLimit", spec.successfulJobsHistoryLimit),
  ({ spec }) => nonNegative("spec.failedJobsHistoryLimit", spec.failedJobsHistoryLimit),

  invalidValue("spec.timeZone", ({ timeZone }) => timeZone === "" && "timeZone must be nil or non-empty string"),
  invalidValue(
    "spec.timeZone",
    ({ timeZone }) =>
      timeZone?.toLowerCase() === "local" &&
      "timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones",
  ),
  invalidValue("spec.timeZone", ({ timeZone }) => timeZone && timeZoneFault(timeZone)),

  notAllowed(
    "spec",
    ({ template }, old) =>
      old &&
      !equal(template, old.template) &&
      `updates to advancedcronjob spec for fields other than ${MUTABLE} are forbidden`,
  ),
];

export function validate(cronJob: AdvancedCronJob, old?: AdvancedCronJob): void {
  const faults = RULES.flatMap((rule) => [...rule(cronJob, old)]);
  if (faults.length > 0) throw ApiError.deniedByWebhook("vadvancedcronjob.kb.io", faults);
}
