import { isRecord, own, put } from "@orrery/model";

/** RFC 7386: records merge, `null` removes, and anything else replaces. */
export function mergePatch(document: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const merged: Record<string, unknown> = isRecord(document) ? { ...document } : {};
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (value === null) delete merged[key];
    else if (value !== undefined) put(merged, key, mergePatch(own(merged, key), value));
  }
  return merged;
}
