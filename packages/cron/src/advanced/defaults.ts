// The mutating webhook. It runs before the schema is checked, so any field may still hold anything.
import { structSchema } from "@orrery/builtins";
import { ApiError, isRecord, type JsonRecord } from "@orrery/model";
import { decode, DecodeError } from "@orrery/schema";
import { defaultedPodTemplate } from "@orrery/workloads";
import type { AdvancedCronJob } from "./kind.ts";

const WEBHOOK = "madvancedcronjob.kb.io";

function record(field: string, value: unknown = {}): JsonRecord {
  if (isRecord(value)) return value;
  throw ApiError.deniedByWebhook(WEBHOOK, `${field} must be an object`, 400);
}

function defaultedJob(template: unknown): unknown {
  try {
    return decode(template, structSchema("batch.v1.JobTemplateSpec")).value;
  } catch (error) {
    throw error instanceof DecodeError ? ApiError.deniedByWebhook(WEBHOOK, error.message, 400) : error;
  }
}

/** A field that is empty and one that is absent come out alike, so that going from one to the other is no change. */
function defaultedBroadcastJob(template: unknown): unknown {
  const at = "spec.template.broadcastJobTemplate";
  const given = record(`${at}.spec`, record(at, template).spec);
  const policy = (name: string) => {
    const fields = record(`${at}.spec.${name}`, given[name]);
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
  const given = record("spec", cronJob.spec);
  const { jobTemplate, broadcastJobTemplate } = record("spec.template", given.template);
  const spec = {
    ...given,
    // So it is a rule of the webhook, and not the schema, that refuses a missing schedule or template.
    schedule: given.schedule ?? "",
    concurrencyPolicy: given.concurrencyPolicy || "Allow",
    paused: given.paused ?? false,
    successfulJobsHistoryLimit: given.successfulJobsHistoryLimit ?? 3,
    failedJobsHistoryLimit: given.failedJobsHistoryLimit ?? 1,
    template: {
      ...(jobTemplate !== undefined && { jobTemplate: defaultedJob(jobTemplate) }),
      ...(broadcastJobTemplate !== undefined && { broadcastJobTemplate: defaultedBroadcastJob(broadcastJobTemplate) }),
    },
  };
  return { ...cronJob, spec: spec as AdvancedCronJob["spec"] };
}
