import {
  type JsonSchema,
  anyValue,
  choice,
  flag,
  int32,
  int64,
  integer,
  labelSelector,
  listOf,
  mapOf,
  orElse,
  requirement,
  resource,
  struct,
  text,
  texts,
  tolerations,
} from "@orrery/crd";

const resourceSelectors = listOf(
  struct({ "apiVersion!": text, "kind!": text, namespace: text, name: text, labelSelector }),
);

const affinity = {
  clusterNames: texts,
  exclude: texts,
  labelSelector,
  fieldSelector: struct({ matchExpressions: listOf(requirement) }),
};
const namedAffinity = { ...affinity, "affinityName!": { ...text, minLength: 1, maxLength: 32 } };
const workloadGroup = struct({ "groupByLabelKey!": text });

const placement = struct({
  clusterAffinity: struct(affinity),
  clusterAffinities: listOf(struct({ ...namedAffinity, overflowAffinities: listOf(struct(namedAffinity)) })),
  clusterTolerations: tolerations,
  spreadConstraints: listOf(
    struct({
      spreadByField: choice("cluster", "region", "zone", "provider"),
      spreadByLabel: text,
      minGroups: integer,
      maxGroups: integer,
    }),
  ),
  replicaScheduling: struct({
    replicaSchedulingType: orElse("Divided", choice("Duplicated", "Divided")),
    replicaDivisionPreference: choice("Aggregated", "Weighted"),
    weightPreference: struct({
      staticWeightList: listOf(struct({ "targetCluster!": struct(affinity), "weight!": { ...int64, minimum: 1 } })),
      dynamicWeight: choice("AvailableReplicas"),
    }),
  }),
  workloadAffinity: struct({ affinity: workloadGroup, antiAffinity: workloadGroup }),
});

const statePreservation = struct({ "rules!": listOf(struct({ "aliasLabelName!": text, "jsonPath!": text })) });
export const purgeMode = choice("Directly", "Gracefully", "Never");

const failover = struct({
  application: struct({
    "decisionConditions!": struct({ tolerationSeconds: orElse(300, int32) }),
    purgeMode: orElse("Gracefully", purgeMode),
    gracePeriodSeconds: int32,
    statePreservation,
  }),
  cluster: struct({ purgeMode: orElse("Gracefully", choice("Directly", "Gracefully")), statePreservation }),
});

export const suspension = { dispatching: flag, dispatchingOnClusters: struct({ clusterNames: texts }) };

/** What a policy and its bindings have alike. */
export const options = {
  placement,
  failover,
  propagateDeps: flag,
  preserveResourcesOnDeletion: flag,
  conflictResolution: orElse("Abort", choice("Abort", "Overwrite")),
};

export const propagationPolicy = resource({
  "spec!": struct({
    ...options,
    "resourceSelectors!": { ...resourceSelectors, minItems: 1 },
    priority: orElse(0, int32),
    preemption: orElse("Never", choice("Always", "Never")),
    activationPreference: choice("Lazy"),
    association: flag,
    dependentOverrides: texts,
    schedulerName: orElse("default-scheduler", text),
    schedulePriority: struct({ "priorityClassName!": text, "priorityClassSource!": choice("KubePriorityClass") }),
    suspension: struct(suspension),
  }),
});

const edits = (fields: Record<string, JsonSchema>) =>
  listOf(struct({ "operator!": choice("add", "remove", "replace"), ...fields }));
const listEdits = edits({ "containerName!": text, "operator!": choice("add", "remove"), value: texts });
const mapEdits = edits({ "value!": mapOf(text) });
const subPathEdits = edits({ "subPath!": text, value: anyValue });

const overriders = struct({
  imageOverrider: edits({
    "component!": choice("Registry", "Repository", "Tag"),
    predicate: struct({ "path!": text }),
    value: text,
  }),
  commandOverrider: listEdits,
  argsOverrider: listEdits,
  labelsOverrider: mapEdits,
  annotationsOverrider: mapEdits,
  fieldOverrider: listOf(struct({ "fieldPath!": text, json: subPathEdits, yaml: subPathEdits })),
  plaintext: edits({ "path!": text, value: anyValue }),
});

export const overridePolicy = resource({
  "spec!": struct({
    resourceSelectors,
    overrideRules: listOf(struct({ targetCluster: struct(affinity), "overriders!": overriders })),
    targetCluster: struct(affinity),
    overriders,
  }),
});
