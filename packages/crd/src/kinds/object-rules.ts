import { validateMetadata, type ValidationContext } from "@orrery/apiserver";
import { STANDARD_FINALIZERS } from "@orrery/builtins";
import { type FieldError, goPrint, goQuote, type KubeObject, own, valueAt } from "@orrery/model";
import type { Version } from "../definition.ts";
import { validateRules } from "../rules/index.ts";
import { validateEmbedded, validateKeywords, validateListTypes } from "../structural/index.ts";
import { schemaOfVersion } from "./conversion.ts";
import { stepsOf, validateScaleSpec, validateScaleStatus } from "./scale.ts";

export function validateObject(
  version: Version,
  object: KubeObject,
  old: KubeObject | undefined,
  { warn }: ValidationContext,
): FieldError[] {
  const schema = schemaOfVersion(version);
  const { scale } = version.subresources ?? {};
  const errors = [
    ...validateKeywords(schema, object, old, ""),
    ...(scale ? [...validateScaleSpec(scale, object), ...validateScaleStatus(scale, object)] : []),
    ...validateEmbedded(schema, object, ""),
    ...validateListTypes(schema, object, old, ""),
  ];
  // The write path reports the faults of metadata, but some of them keep the rules from being run.
  const earlier = [...validateMetadata(object.metadata, undefined, old?.metadata), ...errors];
  return [...errors, ...validateRules(schema, object, old, { earlier, warn })];
}

/** The schema is asked about the status alone, and the rules about the whole object. */
export function validateStatus(
  version: Version,
  object: KubeObject,
  old: KubeObject,
  { warn }: ValidationContext,
): FieldError[] {
  const schema = schemaOfVersion(version);
  const ofStatus = own(schema.properties, "status");
  const { scale } = version.subresources ?? {};
  const earlier = [
    ...(ofStatus && object.status !== undefined ? validateKeywords(ofStatus, object.status, old.status, "status") : []),
    ...(scale ? validateScaleStatus(scale, object) : []),
    ...validateListTypes(schema, object, old, ""),
  ];
  return [...earlier, ...validateRules(schema, object, old, { earlier, warn })];
}

export function finalizerWarnings({ metadata }: KubeObject, old: KubeObject | undefined): string[] {
  const known = new Set([...STANDARD_FINALIZERS, ...(old?.metadata.finalizers ?? [])]);
  const advice = "prefer a domain-qualified finalizer name to avoid accidental conflicts with other finalizer writers";
  return (metadata.finalizers ?? [])
    .filter((name) => !name.includes("/") && !known.has(name))
    .toSorted()
    .map((name) => `metadata.finalizers: ${goQuote(name)}: ${advice}`);
}

export const selectableValues = ({ selectableFields = [] }: Version, object: KubeObject): Record<string, string> =>
  Object.fromEntries(
    selectableFields.map(({ jsonPath }) => [jsonPath.slice(1), goPrint(valueAt(object, stepsOf(jsonPath)) ?? "")]),
  );
