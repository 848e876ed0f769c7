import type { JsonSchema } from "@orrery/crd";

const text = { type: "string" };
const time = { type: "string", format: "date-time" };
const count = { type: "integer", format: "int32" };
const object = (properties: JsonSchema["properties"], required?: string[]): JsonSchema => ({
  type: "object",
  properties,
  ...(required && { required }),
});

export const broadcastJobSpecSchema = object(
  {
    template: { "x-kubernetes-preserve-unknown-fields": true, description: "The pod to run on each node that fits." },
    parallelism: {
      anyOf: [{ type: "integer" }, text],
      "x-kubernetes-int-or-string": true,
      description: "The most pods that run at once: a count, or a percentage of the nodes that fit.",
    },
    paused: { type: "boolean", description: "While true, no pod is created or deleted." },
    completionPolicy: object({
      type: { ...text, description: "Always, or Never to stay open for new nodes." },
      activeDeadlineSeconds: { type: "integer", format: "int64" },
      ttlSecondsAfterFinished: count,
    }),
    failurePolicy: object({
      type: { ...text, description: "What a failed pod does to the job: FailFast, Pause or Continue." },
      restartLimit: { ...count, description: "A pod that restarts more often than this has failed." },
    }),
  },
  ["template"],
);

const condition = object(
  { type: text, status: text, reason: text, message: text, lastProbeTime: time, lastTransitionTime: time },
  ["status", "type"],
);

export const schema = {
  openAPIV3Schema: object({
    apiVersion: text,
    kind: text,
    metadata: { type: "object" },
    spec: broadcastJobSpecSchema,
    status: object({
      phase: text,
      desired: count,
      active: count,
      succeeded: count,
      failed: count,
      startTime: time,
      completionTime: time,
      conditions: { type: "array", items: condition },
    }),
  }),
};
