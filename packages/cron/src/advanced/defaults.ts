// The mutating webhook of OpenKruise 1.6.
import { defaultedPodTemplate, defaultedStruct, fieldsAt } from "@orrery/workloads";
import type { AdvancedCronJob } from "./kind.ts";

const WEBHOOK = "madvancedcronjob.kb.io";

/** A field that is empty and one that is absent come out alike, so that going from one to the other is no change. */
function defaultedBroadcastJob(template: unknown): unknown {
  const at = "spec.template.broadcastJobTemplate";
  const given = fieldsAt(WEBHOOK, `${at}.spec`, fieldsAt(WEBHOOK, at, template).spec);
  const policy = (name: string) => {
    const fields = fieldsAt(WEBHOOK, `${at}.spec.${name}`, given[name]);
    return { ...fields, type: fields.type || undefined, restartLimit: fields.restartLimit || undefined };
  };
  const spec = {
    ...given,
    paused: given.paused || undefined,
    completionPolicy: policy("completionPolicy"),
    failurePolicy: policy("failurePolicy"),
    template: defaultedPodTemplate(WEBHOOK, given.template),
  };
  return { metadata: {}, spec };
}

export function withDefaults(cronJob: AdvancedCronJob): AdvancedCronJob {
  const given = fieldsAt(WEBHOOK, "spec", cronJob.spec);
  const { jobTemplate, broadcastJobTemplate } = fieldsAt(WEBHOOK, "spec.template", given.template);
  const spec = {
    ...given,
    // So it is a rule of the webhook, and not the schema, that refuses a missing schedule or template.
    schedule: given.schedule ?? "",
    concurrencyPolicy: given.concurrencyPolicy || "Allow",
    paused: given.paused ?? false,
    successfulJobsHistoryLimit: given.successfulJobsHistoryLimit ?? 3,
    failedJobsHistoryLimit: given.failedJobsHistoryLimit ?? 1,
    template: {
      ...(jobTemplate !== undefined && {
        jobTemplate: defaultedStruct(WEBHOOK, "batch.v1.JobTemplateSpec", jobTemplate),
      }),
      ...(broadcastJobTemplate !== undefined && { broadcastJobTemplate: defaultedBroadcastJob(broadcastJobTemplate) }),
    },
  };
  return { ...cronJob, spec: spec as AdvancedCronJob["spec"] };
}
