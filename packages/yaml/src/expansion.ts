import { InputError, MAX_DEPTH } from "@orrery/model";

/** What a value counts for beside its text, so that a million empty lists are large too. */
const BYTES_PER_VALUE = 2;

interface Size {
  readonly bytes: number;
  readonly depth: number;
}

/** The bytes of a value if its aliases were written out, in time that depends only on its size as it is written. */
export function expandedBytes(document: unknown): number {
  const measured = new Map<object, Size>();

  function measure(value: unknown, level: number): Size {
    if (typeof value !== "object" || value === null)
      return { bytes: BYTES_PER_VALUE + (typeof value === "string" ? value.length : 0), depth: 0 };
    const known = measured.get(value);
    if (level + (known?.depth ?? 1) > MAX_DEPTH)
      throw new InputError(`its aliases nest deeper than the limit of ${MAX_DEPTH} levels`);
    if (known) return known;
    const size = { bytes: BYTES_PER_VALUE + (Array.isArray(value) ? 0 : Object.keys(value).join("").length), depth: 1 };
    for (const item of Object.values(value)) {
      const inner = measure(item, level + 1);
      size.bytes += inner.bytes;
      size.depth = Math.max(size.depth, inner.depth + 1);
    }
    measured.set(value, size);
    return size;
  }

  return measure(document, 0).bytes;
}
