// kubectl may move an object from client-side to server-side apply, and back, without meeting conflicts with itself.
import {
  goJson,
  isRecord,
  type JsonRecord,
  type KubeObject,
  MAX_DEPTH,
  nestsDeeperThan,
  valueAt,
  withMetadata,
  without,
  withSortedKeys,
} from "@orrery/model";
import { compareFields, difference, type FieldSet, fieldsOf, shapeFaults, union } from "@orrery/schema";
import { validateAnnotations } from "../metadata-rules.ts";
import type { Scope } from "./scope.ts";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

function lastApplied({ metadata }: KubeObject): unknown {
  try {
    return JSON.parse(metadata.annotations?.[LAST_APPLIED] ?? "null");
  } catch {
    return null;
  }
}

/** The fields that still are as the last client-side apply left them. */
export function appliedByClient({ manager, apiVersion, schema }: Scope, live: KubeObject | undefined): FieldSet {
  const last = manager === "kubectl" && live && lastApplied(live);
  if (!isRecord(last) || last.apiVersion !== apiVersion || nestsDeeperThan(last, MAX_DEPTH)) return undefined;
  if ([...shapeFaults(last, schema)].length > 0) return undefined;
  const { written, removed } = compareFields(last, live, schema);
  return difference(fieldsOf(last, schema), union(written, removed));
}

/** Keeps the annotation of a client-side apply up to date, where there is one. */
export function withLastApplied({ manager }: Scope, object: KubeObject, applied: JsonRecord): KubeObject {
  if (manager !== "kubectl" || !valueAt(object, ["metadata", "annotations", LAST_APPLIED])) return object;
  const { metadata } = applied as unknown as KubeObject;
  const others = metadata.annotations ? without(metadata.annotations, LAST_APPLIED) : undefined;
  const copy = withSortedKeys({ ...applied, metadata: { ...metadata, annotations: others } });
  const annotations = { ...object.metadata.annotations, [LAST_APPLIED]: `${goJson(copy)}\n` };
  const fits = [...validateAnnotations(annotations, "")].every(({ reason }) => reason !== "FieldValueTooLong");
  return withMetadata(object, { annotations: fits ? annotations : without(annotations, LAST_APPLIED) });
}
