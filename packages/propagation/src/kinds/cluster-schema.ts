import {
  choice,
  conditions,
  flag,
  int32,
  integer,
  listOf,
  mapOf,
  quantity,
  resource,
  struct,
  text,
  texts,
  time,
} from "@orrery/crd";

const secret = struct({ "namespace!": text, "name!": text });
const amounts = mapOf(quantity);

export const cluster = resource({
  "spec!": struct({
    "syncMode!": choice("Push", "Pull"),
    id: text,
    apiEndpoint: text,
    secretRef: secret,
    impersonatorSecretRef: secret,
    insecureSkipTLSVerification: flag,
    proxyURL: text,
    proxyHeader: mapOf(text),
    provider: text,
    region: text,
    zone: text,
    zones: texts,
    taints: listOf(
      struct({
        "key!": text,
        value: text,
        "effect!": choice("NoSchedule", "PreferNoSchedule", "NoExecute"),
        timeAdded: time,
      }),
    ),
    resourceModels: listOf(
      struct({ grade: integer, ranges: listOf(struct({ name: text, min: quantity, max: quantity })) }),
    ),
  }),
  status: struct({
    conditions,
    kubernetesVersion: text,
    apiEnablements: listOf(
      struct({ "groupVersion!": text, resources: listOf(struct({ "name!": text, "kind!": text })) }),
    ),
    nodeSummary: struct({ totalNum: int32, readyNum: int32 }),
    resourceSummary: struct({
      allocatable: amounts,
      allocated: amounts,
      allocating: amounts,
      allocatableModelings: listOf(struct({ "grade!": integer, "count!": integer })),
    }),
    remedyActions: texts,
  }),
});
