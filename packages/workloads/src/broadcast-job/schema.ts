import { anyValue, flag, int32, int64, integer, listOf, resource, struct, text, time } from "@orrery/crd";

export const broadcastJobSpecSchema = struct({
  "template!": { ...anyValue, description: "The pod to run on each node that fits." },
  parallelism: {
    anyOf: [integer, text],
    "x-kubernetes-int-or-string": true,
    description: "The most pods that run at once: a count, or a percentage of the nodes that fit.",
  },
  paused: { ...flag, description: "While true, no pod is created or deleted." },
  completionPolicy: struct({
    type: { ...text, description: "Always, or Never to stay open for new nodes." },
    activeDeadlineSeconds: int64,
    ttlSecondsAfterFinished: int32,
  }),
  failurePolicy: struct({
    type: { ...text, description: "What a failed pod does to the job: FailFast, Pause or Continue." },
    restartLimit: { ...int32, description: "A pod that restarts more often than this has failed." },
  }),
});

const condition = struct({
  "type!": text,
  "status!": text,
  reason: text,
  message: text,
  lastProbeTime: time,
  lastTransitionTime: time,
});

export const schema = resource({
  spec: broadcastJobSpecSchema,
  status: struct({
    phase: text,
    desired: int32,
    active: int32,
    succeeded: int32,
    failed: int32,
    startTime: time,
    completionTime: time,
    conditions: listOf(condition),
  }),
});
