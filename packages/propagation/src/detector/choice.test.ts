import { expect, test } from "vitest";
import cases from "../../../../test/vectors/karmada-policy-selection.json" with { type: "json" };
import { choosePolicy } from "./choice.ts";

test.each(cases)("policy choice %#", ({ input, expected }) => {
  const chosen = choosePolicy(input.object, [
    ...input.clusterPropagationPolicies.map((policy) => ({ ...policy, kind: "ClusterPropagationPolicy" })),
    ...input.propagationPolicies.map((policy) => ({ ...policy, kind: "PropagationPolicy" })),
  ]);

  expect(chosen ? { kind: chosen.kind, name: chosen.metadata.name } : null).toEqual(expected);
});
