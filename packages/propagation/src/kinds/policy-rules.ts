// What the validating webhooks ask of a propagation policy that has passed its schema.
import { type FieldErrors, goQuote, groupBy, invalid, invalidIf, nonNegative, qualifiedName } from "@orrery/model";
import type {
  ClusterAffinity,
  Placement,
  PropagationPolicy,
  ResourceSelector,
  SpreadConstraint,
} from "../api/policy.ts";

/** Only the first fault of a field selector is told. */
export function* affinityFaults({ fieldSelector }: ClusterAffinity = {}, path: string): FieldErrors {
  const faults = (fieldSelector?.matchExpressions ?? []).flatMap(({ key, operator }) => {
    if (!["provider", "region", "zone"].includes(key))
      return `unsupported key ${goQuote(key)}, must be provider, region, or zone`;
    return ["In", "NotIn"].includes(operator) ? [] : `unsupported operator ${goQuote(operator)}, must be In or NotIn`;
  });
  yield* invalidIf(`${path}.fieldSelector`, fieldSelector, faults.slice(0, 1));
}

export function* foreignSelectors(selectors: readonly ResourceSelector[] = [], home: string | undefined): FieldErrors {
  for (const [index, { namespace }] of selectors.entries()) {
    if (!home || namespace === home) continue;
    yield invalid(
      `spec.resourceSelectors[${index}].namespace`,
      namespace,
      `must be the same as the policy's namespace ${goQuote(home)}`,
    );
  }
}

const SPREAD_RULES: readonly [string, (constraint: SpreadConstraint) => unknown][] = [
  ["spreadByLabel should not co-exist with spreadByField", (each) => each.spreadByField && each.spreadByLabel],
  ["minGroups lower than 0 is not allowed", ({ minGroups = 0 }) => minGroups < 0],
  ["maxGroups lower than 0 is not allowed", ({ maxGroups = 0 }) => maxGroups < 0],
  [
    "maxGroups lower than minGroups is not allowed",
    ({ minGroups = 0, maxGroups = 0 }) => maxGroups > 0 && maxGroups < minGroups,
  ],
];

function* spreadFaults(constraints: readonly SpreadConstraint[] = [], path: string): FieldErrors {
  for (const [index, constraint] of constraints.entries()) {
    for (const [fault, isBroken] of SPREAD_RULES)
      if (isBroken(constraint)) yield invalid(`${path}[${index}]`, constraint, fault);
  }
  const fields = groupBy(
    constraints.flatMap(({ spreadByField }) => spreadByField ?? []),
    (field) => field,
  );
  for (const [field, uses] of fields) {
    if (uses.length > 1) yield invalid(path, constraints, `multiple ${field} spread constraints are not allowed`);
  }
  if (fields.size > 0 && !fields.has("cluster")) {
    const why =
      "the cluster spread constraint must be enabled in one of the constraints in case of SpreadByField is enabled";
    yield invalid(path, constraints, why);
  }
}

function* placementFaults(placement: Placement = {}, path: string): FieldErrors {
  const { clusterAffinity, clusterAffinities: groups } = placement;
  if (clusterAffinity && groups)
    yield invalid(path, placement, "clusterAffinities cannot co-exist with clusterAffinity");
  yield* affinityFaults(clusterAffinity, `${path}.clusterAffinity`);
  const names = new Set<string>();
  for (const [index, group] of (groups ?? []).entries()) {
    const at = `${path}.clusterAffinities`;
    yield* invalidIf(`${at}[${index}]`, group.affinityName, qualifiedName(group.affinityName));
    if (names.has(group.affinityName))
      yield invalid(at, groups, "each affinity term in a policy must have a unique name");
    names.add(group.affinityName);
    yield* affinityFaults(group, `${at}[${index}]`);
  }
  yield* spreadFaults(placement.spreadConstraints, `${path}.spreadConstraints`);
}

function* failoverFaults({ failover, propagateDeps = false }: PropagationPolicy["spec"]): FieldErrors {
  if (!failover?.application) return;
  const { decisionConditions, purgeMode, gracePeriodSeconds: seconds } = failover.application;
  const path = "spec.failover.application";
  if (!propagateDeps)
    yield invalid("spec.propagateDeps", false, "application failover is set, propagateDeps must be true");
  yield* nonNegative(`${path}.decisionConditions.tolerationSeconds`, decisionConditions.tolerationSeconds);
  if (seconds === undefined) return;
  if (purgeMode !== "Gracefully")
    yield invalid(`${path}.gracePeriodSeconds`, seconds, "only takes effect when purgeMode is gracefully");
  if (seconds <= 0) yield invalid(`${path}.gracePeriodSeconds`, seconds, "must be greater than 0");
}

export function* policyFaults({ metadata, spec }: PropagationPolicy): FieldErrors {
  yield* placementFaults(spec.placement, "spec.placement");
  yield* failoverFaults(spec);
  yield* foreignSelectors(spec.resourceSelectors, metadata.namespace);
  for (const [index, { name }] of spec.resourceSelectors.entries()) {
    if (name || spec.preemption !== "Always") continue;
    const why =
      "name cannot be empty if preemption is Always, the empty name may cause unexpected resources preemption";
    yield invalid(`spec.resourceSelectors[${index}].name`, "", why);
  }
  if (spec.suspension?.dispatching && spec.suspension.dispatchingOnClusters?.clusterNames?.length) {
    // Upstream names the field twice.
    const why = "suspension dispatching cannot co-exist with dispatchingOnClusters.clusterNames";
    yield invalid("spec.suspension.suspension", spec.suspension, why);
  }
}
