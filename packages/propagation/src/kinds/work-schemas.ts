import {
  anyObject,
  choice,
  conditions,
  flag,
  int32,
  int64,
  integer,
  listOf,
  mapOf,
  nodeSelector,
  orElse,
  quantity,
  reasonOfUpTo,
  resource,
  struct,
  text,
  texts,
  time,
  tolerations,
} from "@orrery/crd";
import { options, purgeMode, suspension } from "./policy-schemas.ts";

const health = choice("Healthy", "Unhealthy", "Unknown");

const clusters = listOf(
  struct({ "name!": text, replicas: int32, components: listOf(struct({ "name!": text, "replicas!": int32 })) }),
);

const requirements = {
  resourceRequest: mapOf(quantity),
  nodeClaim: struct({ hardNodeAffinity: nodeSelector, nodeSelector: mapOf(text), tolerations }),
  priorityClassName: text,
};

const evictionTask = struct({
  "fromCluster!": text,
  "producer!": text,
  "reason!": reasonOfUpTo(32),
  message: { ...text, maxLength: 1024 },
  replicas: int32,
  purgeMode,
  gracePeriodSeconds: int32,
  suppressDeletion: flag,
  preservedLabelState: mapOf(text),
  clustersBeforeFailover: texts,
  creationTimestamp: time,
});

export const binding = resource({
  "spec!": struct({
    ...options,
    "resource!": struct({
      "apiVersion!": text,
      "kind!": text,
      namespace: text,
      "name!": text,
      uid: text,
      resourceVersion: text,
    }),
    replicas: int32,
    replicaRequirements: struct({ ...requirements, namespace: text }),
    components: listOf(
      struct({ "name!": { ...text, maxLength: 32 }, "replicas!": int32, replicaRequirements: struct(requirements) }),
    ),
    clusters,
    requiredBy: listOf(struct({ namespace: text, "name!": text, clusters })),
    gracefulEvictionTasks: listOf(evictionTask),
    rescheduleTriggeredAt: time,
    schedulerName: text,
    schedulePriority: struct({ priority: orElse(0, int32) }),
    suspension: struct({ ...suspension, scheduling: flag }),
    workloadAffinityGroups: struct({ affinityGroup: text, antiAffinityGroup: text }),
  }),
  status: struct({
    conditions,
    aggregatedStatus: listOf(
      struct({ "clusterName!": text, applied: flag, appliedMessage: text, health, status: anyObject }),
    ),
    lastScheduledTime: time,
    schedulerObservedGeneration: int64,
    schedulerObservingAffinityName: text,
  }),
});

const identifier = struct({
  "ordinal!": integer,
  group: text,
  "version!": text,
  "kind!": text,
  "resource!": text,
  namespace: text,
  "name!": text,
});

export const work = resource({
  "spec!": struct({
    workload: struct({ manifests: listOf(anyObject) }),
    suspendDispatching: flag,
    preserveResourcesOnDeletion: flag,
  }),
  status: struct({
    conditions,
    manifestStatuses: listOf(struct({ "identifier!": identifier, health, status: anyObject })),
  }),
});
