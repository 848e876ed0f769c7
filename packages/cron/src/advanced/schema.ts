import type { JsonSchema } from "@orrery/crd";
import { broadcastJobSpecSchema } from "@orrery/workloads";

const text = { type: "string" };
const count = { type: "integer", format: "int32" };

const spec: JsonSchema = {
  type: "object",
  required: ["schedule", "template"],
  properties: {
    schedule: { ...text, description: "When to run, in cron format." },
    timeZone: { ...text, description: "The IANA time zone of the schedule. UTC unless given." },
    startingDeadlineSeconds: { type: "integer", format: "int64", description: "How late a run may still start." },
    concurrencyPolicy: {
      ...text,
      enum: ["Allow", "Forbid", "Replace"],
      description: "What happens when a run is due and an earlier one has not ended.",
    },
    paused: { type: "boolean", description: "While true, no run starts." },
    successfulJobsHistoryLimit: { ...count, description: "How many runs that succeeded are kept." },
    failedJobsHistoryLimit: { ...count, description: "How many runs that failed are kept." },
    template: {
      type: "object",
      description: "What each run is: a Job or a BroadcastJob. It cannot be changed.",
      properties: {
        jobTemplate: { "x-kubernetes-preserve-unknown-fields": true },
        broadcastJobTemplate: {
          type: "object",
          // As upstream, this metadata has no fields, so labels and annotations are pruned from it.
          properties: { metadata: { type: "object" }, spec: broadcastJobSpecSchema },
        },
      },
    },
  },
};

const REFERENCE_FIELDS = ["apiVersion", "kind", "namespace", "name", "uid", "resourceVersion", "fieldPath"];

const reference: JsonSchema = {
  type: "object",
  "x-kubernetes-map-type": "atomic",
  properties: Object.fromEntries(REFERENCE_FIELDS.map((name) => [name, text])),
};

const status: JsonSchema = {
  type: "object",
  properties: {
    type: text,
    active: { type: "array", items: reference },
    lastScheduleTime: { ...text, format: "date-time" },
  },
};

export const schema = {
  openAPIV3Schema: {
    type: "object",
    properties: { apiVersion: text, kind: text, metadata: { type: "object" }, spec, status },
  },
};
