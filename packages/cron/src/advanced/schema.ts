import {
  anyValue,
  choice,
  flag,
  int32,
  int64,
  type JsonSchema,
  listOf,
  resource,
  struct,
  text,
  time,
} from "@orrery/crd";
import { broadcastJobSpecSchema } from "@orrery/workloads";

const template = struct({
  jobTemplate: anyValue,
  // As upstream, this metadata has no fields, so labels and annotations are pruned from it.
  broadcastJobTemplate: struct({ metadata: { type: "object" }, spec: broadcastJobSpecSchema }),
});

const spec = struct({
  "schedule!": { ...text, description: "When to run, in cron format." },
  timeZone: { ...text, description: "The IANA time zone of the schedule. UTC unless given." },
  startingDeadlineSeconds: { ...int64, description: "How late a run may still start." },
  concurrencyPolicy: {
    ...choice("Allow", "Forbid", "Replace"),
    description: "What happens when a run is due and an earlier one has not ended.",
  },
  paused: { ...flag, description: "While true, no run starts." },
  successfulJobsHistoryLimit: { ...int32, description: "How many runs that succeeded are kept." },
  failedJobsHistoryLimit: { ...int32, description: "How many runs that failed are kept." },
  "template!": { ...template, description: "What each run is: a Job or a BroadcastJob. It cannot be changed." },
});

const REFERENCE_FIELDS = ["apiVersion", "kind", "namespace", "name", "uid", "resourceVersion", "fieldPath"];

const reference: JsonSchema = {
  ...struct(Object.fromEntries(REFERENCE_FIELDS.map((name) => [name, text]))),
  "x-kubernetes-map-type": "atomic",
};

export const schema = resource({
  spec,
  status: struct({ type: text, active: listOf(reference), lastScheduleTime: time }),
});
