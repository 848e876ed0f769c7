import { compareText, goJson, groupBy, type Labels, withSortedKeys } from "@orrery/model";
import type { Overriders, SubPathOverrider } from "../api/policy.ts";
import type { Override } from "./policies.ts";

const APPLIED_OVERRIDES = "policy.karmada.io/applied-overrides";
const APPLIED_CLUSTER_OVERRIDES = "policy.karmada.io/applied-cluster-overrides";

const listed = <T>(items: readonly T[] | undefined, print: (item: T) => unknown) =>
  items?.length ? items.map(print) : undefined;

const anyJson = (value: unknown) => withSortedKeys(value ?? null);

/** The annotation is text, so its fields stand in the order in which Karmada writes them. */
function printed(all: Overriders): object {
  const operation = ({ subPath, operator, value }: SubPathOverrider) => ({ subPath, operator, value: anyJson(value) });
  return {
    plaintext: listed(all.plaintext, ({ path, operator, value }) => ({ path, operator, value: anyJson(value) })),
    imageOverrider: listed(all.imageOverrider, ({ predicate, component, operator, value }) => ({
      predicate,
      component,
      operator,
      value: value || undefined,
    })),
    commandOverrider: listed(all.commandOverrider, withSortedKeys),
    argsOverrider: listed(all.argsOverrider, withSortedKeys),
    labelsOverrider: listed(all.labelsOverrider, withSortedKeys),
    annotationsOverrider: listed(all.annotationsOverrider, withSortedKeys),
    fieldOverrider: listed(all.fieldOverrider, ({ fieldPath, json, yaml }) => ({
      fieldPath,
      json: listed(json, operation),
      yaml: listed(yaml, operation),
    })),
  };
}

/** What a Work says of its overrides. They are listed by name, which is not the order in which they were applied. */
export function overrideAnnotations(applied: readonly Override[]): Labels {
  const byName = applied.toSorted((a, b) => compareText(a.policy.metadata.name, b.policy.metadata.name));
  const groups = groupBy(byName, ({ policy }) =>
    policy.metadata.namespace ? APPLIED_OVERRIDES : APPLIED_CLUSTER_OVERRIDES,
  );
  const entry = ({ policy, overriders }: Override) => ({
    policyName: policy.metadata.name,
    overriders: printed(overriders),
  });
  return Object.fromEntries([...groups].map(([key, overrides]) => [key, goJson(overrides.map(entry))]));
}
