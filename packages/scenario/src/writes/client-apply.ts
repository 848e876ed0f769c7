import type { KindDefinition } from "@orrery/apiserver";
import {
  ApiError,
  goJson,
  isList,
  isRecord,
  type JsonRecord,
  type KubeObject,
  without,
  withSortedKeys,
} from "@orrery/model";
import { type Patch, PatchError, threeWayPatch } from "@orrery/schema";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** The manifest with a copy of itself in an annotation, from which the next apply learns what this one set. */
function remembered(manifest: JsonRecord, namespace: string | undefined): JsonRecord {
  const given = isRecord(manifest.metadata) ? manifest.metadata : {};
  const written = given.annotations ?? {};
  // What is malformed goes as it is, for the API server to refuse.
  if (!isRecord(written)) return manifest;
  const annotations = without(written, LAST_APPLIED);
  const metadata = { ...without(given, "namespace"), ...(namespace !== undefined && { namespace }), annotations };
  const copy = `${goJson(withSortedKeys({ ...manifest, metadata }))}\n`;
  return { ...manifest, metadata: { ...metadata, annotations: { ...annotations, [LAST_APPLIED]: copy } } };
}

function withoutNulls(value: unknown): unknown {
  if (isList(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  const given = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(given.map(([key, item]) => [key, withoutNulls(item)]));
}

function lastApplied({ metadata }: KubeObject): JsonRecord {
  try {
    const last: unknown = JSON.parse(metadata.annotations?.[LAST_APPLIED] ?? "{}");
    return isRecord(last) ? last : {};
  } catch {
    // Someone has written over the annotation. Then nothing is known to have been applied, and nothing is removed.
    return {};
  }
}

/** What `kubectl apply` sends for an object that does not exist yet. */
export const bodyToApply = (manifest: JsonRecord, namespace: string | undefined): unknown =>
  withoutNulls(remembered(manifest, namespace));

/** What `kubectl apply` sends for an object that exists. Where no patch can be made, that counts as a refusal. */
export function patchToApply(manifest: JsonRecord, live: KubeObject, kind: KindDefinition): Patch {
  const sides = { last: lastApplied(live), next: remembered(manifest, live.metadata.namespace), live: { ...live } };
  // Only a kind with a Go struct takes a strategic patch.
  const schema = kind.custom ? undefined : kind.schema();
  try {
    return { type: schema?.type === "struct" ? "strategic" : "merge", body: threeWayPatch(sides, schema) };
  } catch (error) {
    throw error instanceof PatchError ? ApiError.badRequest(`error when applying patch: ${error.message}`) : error;
  }
}
