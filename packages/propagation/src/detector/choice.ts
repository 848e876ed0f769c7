import { compareText, isDeleting, type KubeObject } from "@orrery/model";
import type { PropagationPolicy } from "../api/policy.ts";
import { RANK, selectorRank } from "../selectors.ts";

const rankOf = ({ metadata: { namespace }, spec }: PropagationPolicy, template: KubeObject): number =>
  namespace && namespace !== template.metadata.namespace ? RANK.none : selectorRank(spec.resourceSelectors, template);

export const canClaim = (policy: PropagationPolicy, template: KubeObject): boolean =>
  !isDeleting(policy) && rankOf(policy, template) > RANK.none;

/** The policy for a template that has none. Any policy of its own namespace beats every cluster-wide one. */
export function choosePolicy(
  template: KubeObject,
  policies: readonly PropagationPolicy[],
): PropagationPolicy | undefined {
  const isLocal = ({ metadata }: PropagationPolicy) => Number(Boolean(metadata.namespace));
  const bestFirst = (a: PropagationPolicy, b: PropagationPolicy) =>
    isLocal(b) - isLocal(a) ||
    (b.spec.priority ?? 0) - (a.spec.priority ?? 0) ||
    rankOf(b, template) - rankOf(a, template) ||
    compareText(a.metadata.name, b.metadata.name);
  return policies.filter((policy) => canClaim(policy, template)).toSorted(bestFirst)[0];
}
