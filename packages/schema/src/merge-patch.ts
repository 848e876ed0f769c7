import { isList, isRecord, own, put } from "@orrery/model";

/** The very value if it has none, so that what is remembered of a frozen part still holds. */
function withoutNullFields(value: unknown): unknown {
  if (isList(value)) {
    const items = value.map(withoutNullFields);
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, item]) => [key, withoutNullFields(item)] as const);
  const isUnchanged = fields.every(([key, item]) => item !== null && item === value[key]);
  return isUnchanged ? value : Object.fromEntries(fields.filter(([, item]) => item !== null));
}

/** RFC 7386: records merge, `null` removes, and anything else replaces. Upstream drops `null` fields inside lists too. */
export function mergePatch(document: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return withoutNullFields(patch);
  const merged: Record<string, unknown> = isRecord(document) ? { ...document } : {};
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (value === null) delete merged[key];
    else if (value !== undefined) put(merged, key, mergePatch(own(merged, key), value));
  }
  return merged;
}
