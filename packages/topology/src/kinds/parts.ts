// The parts that the v1beta2 schemas share.
import {
  type JsonSchema,
  atomicList,
  choice,
  conditions,
  conditionType,
  flag,
  int32,
  int64,
  integer,
  LABEL,
  listOf,
  mapOf,
  struct,
  text,
  time,
} from "@orrery/crd";

type Fields = Parameters<typeof struct>[0];

export const upTo = (maxLength: number, pattern?: string): JsonSchema => ({
  ...text,
  minLength: 1,
  maxLength,
  ...(pattern && { pattern }),
});

/** A struct that is left out rather than left empty. */
export const filled = (fields: Fields): JsonSchema => ({ ...struct(fields), minProperties: 1 });

export const some = (maxItems: number, items: JsonSchema): JsonSchema => ({
  ...atomicList(items),
  minItems: 1,
  maxItems,
});

export const keyed = (keys: string[], maxItems: number, fields: Fields): JsonSchema => ({
  ...some(maxItems, struct(fields)),
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": keys,
});

const SUBDOMAIN = String.raw`${LABEL}(\.${LABEL})*`;
const WORD = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";

export const subdomain = (maxLength = 253): JsonSchema => upTo(maxLength, `^${SUBDOMAIN}$`);
export const namespaceName = upTo(63, `^${LABEL}$`);
export const kindName = upTo(63, "^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$");
export const apiVersion = upTo(317, String.raw`^${SUBDOMAIN}\/[a-z]([-a-z0-9]*[a-z0-9])?$`);
export const seconds: JsonSchema = { ...int32, minimum: 0 };
export const intOrPercent: JsonSchema = { anyOf: [integer, text], "x-kubernetes-int-or-string": true };

export const objectRef = struct({ "apiGroup!": subdomain(), "kind!": kindName, "name!": subdomain() });
export const templateRef = struct({ "apiVersion!": apiVersion, "kind!": kindName, "name!": subdomain() });
export const metadata = filled({ labels: mapOf(text), annotations: mapOf(text) });
export const naming = filled({ template: upTo(1024) });
export const gates = keyed(["conditionType"], 32, {
  "conditionType!": { ...conditionType, minLength: 1 },
  polarity: choice("Positive", "Negative"),
});

export const taints = keyed(["key", "effect"], 64, {
  "key!": upTo(317, String.raw`^(${SUBDOMAIN}\/)?${WORD}$`),
  value: { ...text, maxLength: 63, pattern: `^(${WORD})?$` },
  "effect!": choice("NoSchedule", "PreferNoSchedule", "NoExecute"),
  "propagation!": choice("Always", "OnInitialization"),
});

export const timeouts = {
  nodeDrainTimeoutSeconds: seconds,
  nodeVolumeDetachTimeoutSeconds: seconds,
  nodeDeletionTimeoutSeconds: seconds,
};
export const order = choice("Random", "Newest", "Oldest");
export const strategy = filled({
  "type!": choice("RollingUpdate", "OnDelete"),
  rollingUpdate: filled({ maxSurge: intOrPercent, maxUnavailable: intOrPercent }),
});
export const rollout = filled({ after: time, strategy });

const SUMMARIES = ["Ready", "Available", "HealthCheckSucceeded", "OwnerRemediated", "ExternallyRemediated"];

const checks = filled({
  nodeStartupTimeoutSeconds: seconds,
  unhealthyNodeConditions: some(100, struct({ "type!": text, "status!": text, "timeoutSeconds!": seconds })),
  unhealthyMachineConditions: some(
    100,
    struct({
      "type!": {
        ...conditionType,
        "x-kubernetes-validations": [
          {
            rule: `!(self in ${JSON.stringify(SUMMARIES)})`,
            message: `type must not be one of: ${SUMMARIES.join(", ")}`,
          },
        ],
      },
      "status!": choice("True", "False", "Unknown"),
      "timeoutSeconds!": seconds,
    }),
  ),
});

const triggerIf = filled({
  unhealthyLessThanOrEqualTo: intOrPercent,
  unhealthyInRange: upTo(32, String.raw`^\[[0-9]+-[0-9]+\]$`),
});

export const healthCheck = (ofRemediation: Fields = {}): Fields => ({
  checks,
  remediation: filled({ triggerIf, templateRef, ...ofRemediation }),
});

/** What a class gives its Machines, and a topology may override. Only a topology can switch a health check off. */
export function machineOptions(place: "class" | "topology") {
  const ofHealth: Fields = place === "topology" ? { enabled: flag } : {};
  const common = { metadata, taints, deletion: filled(timeouts) };
  return {
    controlPlane: { ...common, readinessGates: gates, healthCheck: filled({ ...ofHealth, ...healthCheck() }) },
    deployment: {
      ...common,
      readinessGates: gates,
      healthCheck: filled({ ...ofHealth, ...healthCheck({ maxInFlight: intOrPercent }) }),
      deletion: filled({ ...timeouts, order }),
      failureDomain: upTo(256),
      minReadySeconds: seconds,
    },
    pool: { ...common, failureDomains: listOf(upTo(256)), minReadySeconds: seconds },
  };
}

export const observed = {
  observedGeneration: int64,
  conditions: { ...conditions, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["type"] },
} satisfies Fields;

export const replicaCounts = {
  replicas: int32,
  readyReplicas: int32,
  availableReplicas: int32,
  upToDateReplicas: int32,
};

/** The same schema without some keywords, at any depth. */
export function lacking(keywords: readonly (keyof JsonSchema)[], schema: JsonSchema): JsonSchema {
  const { properties, items } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, lacking(keywords, field)]);
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([key]) => !keywords.some((keyword) => keyword === key))),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: lacking(keywords, items) }),
  };
}
