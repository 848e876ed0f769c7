import { own } from "@orrery/model";
import type { Pod, PodAffinity, PodAffinityTerm } from "../generated/types.ts";
import { PREFERRED, REQUIRED } from "../validation/placement.ts";

type Keyed = Pick<PodAffinityTerm, "labelSelector" | "matchLabelKeys" | "mismatchLabelKeys">;

/** When a pod is created, each of its `matchLabelKeys` becomes a requirement with the pod's own value. */
export function withLabelKeysResolved(pod: Pod): Pod {
  const { metadata, spec } = pod;
  if (!spec.affinity && !spec.topologySpreadConstraints) return pod;

  const requirements = (operator: string, keys: readonly string[] = []) =>
    keys.flatMap((key) => {
      const value = own(metadata.labels, key);
      return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
  function resolved<T extends Keyed>(term: T): T {
    const { labelSelector: selector, matchLabelKeys, mismatchLabelKeys } = term;
    if (!selector) return term;
    const added = [...requirements("In", matchLabelKeys), ...requirements("NotIn", mismatchLabelKeys)];
    return {
      ...term,
      labelSelector: { ...selector, matchExpressions: [...(selector.matchExpressions ?? []), ...added] },
    };
  }
  const side = (terms: PodAffinity | undefined) =>
    terms && {
      [REQUIRED]: terms[REQUIRED]?.map(resolved),
      [PREFERRED]: terms[PREFERRED]?.map((each) => ({ ...each, podAffinityTerm: resolved(each.podAffinityTerm) })),
    };
  const affinity = spec.affinity && {
    ...spec.affinity,
    podAffinity: side(spec.affinity.podAffinity),
    podAntiAffinity: side(spec.affinity.podAntiAffinity),
  };
  return {
    ...pod,
    spec: { ...spec, affinity, topologySpreadConstraints: spec.topologySpreadConstraints?.map(resolved) },
  };
}
