// What the validating webhooks ask of an override policy that has passed its schema.
import { validateAnnotations, validateLabels } from "@orrery/apiserver";
import { type FieldError, type FieldErrors, invalid } from "@orrery/model";
import type { OverridePolicy, Overriders, SubPathOverrider } from "../api/policy.ts";
import { affinityFaults, foreignSelectors } from "./policy-rules.ts";

const each = <T>(items: readonly T[] = [], path: string, check: (item: T, path: string) => FieldErrors): FieldError[] =>
  items.flatMap((item, index) => Array.from(check(item, `${path}[${index}]`)));

const pointerFaults = (pointer = "", path: string): FieldError[] =>
  pointer === "" || pointer.startsWith("/")
    ? []
    : [invalid(path, pointer, 'JSON pointer must be empty or start with a "/"')];

function* subPathFaults({ subPath, operator, value }: SubPathOverrider, path: string): FieldErrors {
  yield* pointerFaults(subPath, `${path}.subPath`);
  if (operator === "remove") {
    if (value !== undefined) yield invalid(`${path}.value`, value, "value is not allowed for remove operation");
  } else if (value === undefined)
    yield invalid(`${path}.value`, null, "value is required for add or replace operation");
}

const overriderFaults = (overriders: Overriders = {}, path: string): FieldError[] => [
  ...each(overriders.annotationsOverrider, `${path}.annotationsOverrider`, ({ value }, at) =>
    validateAnnotations(value, `${at}.value`),
  ),
  ...each(overriders.labelsOverrider, `${path}.labelsOverrider`, ({ value }, at) =>
    validateLabels(value, `${at}.value`),
  ),
  ...each(overriders.imageOverrider, `${path}.imageOverrider`, ({ predicate }, at) =>
    pointerFaults(predicate?.path, `${at}.predicate.path`),
  ),
  ...each(overriders.fieldOverrider, `${path}.fieldOverrider`, (field, at) => [
    ...(field.json?.length && field.yaml?.length
      ? [invalid(at, field, "FieldOverrider has both YAML and JSON set. Only one is allowed")]
      : []),
    ...pointerFaults(field.fieldPath, `${at}.fieldPath`),
    ...each(field.json, `${at}.json`, subPathFaults),
    ...each(field.yaml, `${at}.yaml`, subPathFaults),
  ]),
];

/** As upstream, overriders that stand at the top are not looked into. */
export function* overrideFaults({ metadata, spec }: OverridePolicy): FieldErrors {
  const { targetCluster, overriders = {}, overrideRules } = spec;
  yield* foreignSelectors(spec.resourceSelectors, metadata.namespace);
  yield* affinityFaults(targetCluster, "spec.targetCluster");
  if (overrideRules && targetCluster)
    yield invalid("spec.targetCluster", targetCluster, "overrideRules and targetCluster can't co-exist");
  if (overrideRules && Object.values(overriders).flat().length > 0) {
    yield invalid("spec.overriders", overriders, "overrideRules and overriders can't co-exist");
  }
  yield* each(overrideRules, "spec.overrideRules", (rule, at) => [
    ...overriderFaults(rule.overriders, `${at}.overriders`),
    ...affinityFaults(rule.targetCluster, `${at}.targetCluster`),
  ]);
}
