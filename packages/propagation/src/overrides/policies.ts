import { byNamespace, compareText, type Reader } from "@orrery/model";
import { affinityMatches } from "../affinity.ts";
import type { Cluster } from "../api/cluster.ts";
import { ClusterOverridePolicy, OverridePolicy, type Overriders } from "../api/policy.ts";
import type { Manifest } from "../api/work.ts";
import { selectorRank } from "../selectors.ts";
import { applyOverriders } from "./overriders.ts";
import { OverrideError } from "./patch.ts";

/** One rule of one policy. */
export interface Override {
  readonly policy: OverridePolicy;
  readonly overriders: Overriders;
}

export interface Overridden {
  readonly object: Manifest;
  /** In the order in which they were applied. */
  readonly applied: readonly Override[];
  /** The rule at which it all stopped. */
  readonly failure?: { readonly policy: OverridePolicy; readonly error: OverrideError };
}

/** How closely a policy aims at an object: 0 for not at all. One without selectors is for everything. */
export const overrideRank = ({ spec: { resourceSelectors = [] } }: OverridePolicy, object: Manifest): number =>
  resourceSelectors.length === 0 ? 1 : selectorRank(resourceSelectors, object);

/** The closest policy comes last, and so has the last word. */
function overridesFor(policies: readonly OverridePolicy[], object: Manifest, cluster: Cluster): Override[] {
  return policies
    .map((policy) => ({ policy, rank: overrideRank(policy, object) }))
    .filter(({ rank }) => rank > 0)
    .toSorted((a, b) => a.rank - b.rank || compareText(a.policy.metadata.name, b.policy.metadata.name))
    .flatMap(({ policy }) =>
      (policy.spec.overrideRules?.length ? policy.spec.overrideRules : [policy.spec])
        .filter(({ targetCluster }) => !targetCluster || affinityMatches(targetCluster, cluster))
        .map(({ overriders = {} }) => ({ policy, overriders })),
    );
}

/** An object as one cluster is to have it. OverridePolicies are chosen by what ClusterOverridePolicies have made of it. */
export function override(template: Manifest, cluster: Cluster, hub: Reader): Overridden {
  const stages = [
    () => hub.all(ClusterOverridePolicy),
    ({ metadata: { namespace } }: Manifest) => (namespace ? hub.lookup(OverridePolicy, byNamespace, namespace) : []),
  ];
  let object = template;
  const applied: Override[] = [];
  for (const policiesFor of stages) {
    for (const rule of overridesFor(policiesFor(object), object, cluster)) {
      try {
        object = applyOverriders(object, rule.overriders);
      } catch (error) {
        if (error instanceof OverrideError) return { object, applied, failure: { policy: rule.policy, error } };
        throw error;
      }
      applied.push(rule);
    }
  }
  return { object, applied };
}
