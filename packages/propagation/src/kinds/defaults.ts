// What the mutating webhooks fill in. They run before the schema is checked, so whatever has the wrong type is passed
// over here and refused there.
import { isList, isRecord, type JsonRecord, type KubeObject, timestamp } from "@orrery/model";

type Fill = (fields: JsonRecord) => JsonRecord;

const at =
  (name: string, fill: Fill): Fill =>
  (fields) => {
    const filled = (value: unknown) => (isRecord(value) ? fill(value) : value);
    const value = fields[name];
    return value === undefined ? fields : { ...fields, [name]: isList(value) ? value.map(filled) : filled(value) };
  };

const spread = at("spreadConstraints", (constraint) => ({
  ...constraint,
  ...(!constraint.spreadByField && !constraint.spreadByLabel && { spreadByField: "cluster" }),
  minGroups: constraint.minGroups || 1,
}));

const division = at("replicaScheduling", (scheduling) =>
  scheduling.replicaSchedulingType === "Divided"
    ? { replicaDivisionPreference: "Weighted", ...scheduling }
    : scheduling,
);

const gracePeriod = at("application", (failover) =>
  failover.purgeMode === "Gracefully" ? { gracePeriodSeconds: 600, ...failover } : failover,
);

const withSpec = <T extends KubeObject>(object: T, ...fills: Fill[]): T =>
  isRecord(object.spec) ? { ...object, spec: fills.reduce((spec, fill) => fill(spec), object.spec) } : object;

export function withPolicyDefaults<T extends KubeObject>(policy: T): T {
  const { namespace } = policy.metadata;
  return withSpec(
    policy,
    at("resourceSelectors", (selector) => (selector.namespace || !namespace ? selector : { ...selector, namespace })),
    at("placement", spread),
    at("placement", division),
    at("failover", gracePeriod),
  );
}

export const withClusterDefaults = (cluster: KubeObject, now: number): KubeObject =>
  withSpec(
    cluster,
    at("taints", (taint) => (taint.effect === "NoExecute" ? { timeAdded: timestamp(now), ...taint } : taint)),
    (spec) => (spec.zone && !spec.zones ? { ...spec, zone: undefined, zones: [spec.zone] } : spec),
  );
