// What the mutating webhooks fill in. They run before the schema is checked, so whatever has the wrong type is passed
// over here and refused there.
import { isList, isRecord, type JsonRecord, type KubeObject } from "@orrery/model";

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

export function withPolicyDefaults(policy: KubeObject): KubeObject {
  const { namespace } = policy.metadata;
  const fills = [
    at("resourceSelectors", (selector) => (selector.namespace || !namespace ? selector : { ...selector, namespace })),
    at("placement", spread),
    at("placement", division),
    at("failover", gracePeriod),
  ];
  return isRecord(policy.spec) ? { ...policy, spec: fills.reduce((spec, fill) => fill(spec), policy.spec) } : policy;
}
