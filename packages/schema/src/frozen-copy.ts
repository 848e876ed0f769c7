import { isList, isRecord, sortedEntries } from "@orrery/model";

const copies = new WeakMap<object, unknown>();

function frozenCopy(value: unknown, copyPart: (part: unknown) => unknown = frozenCopy): unknown {
  if (isList(value)) return Object.freeze(value.map((item) => copyPart(item)));
  if (!isRecord(value)) return value;
  return Object.freeze(Object.fromEntries(sortedEntries(value).map(([key, item]) => [key, copyPart(item)])));
}

/**
 * A frozen copy with its keys in order. A part that is frozen already belongs to a stored object, and may come again
 * and again, as a template does in the Works for a hundred clusters: it is copied once.
 */
export function sharedCopy(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Object.isFrozen(value)) return frozenCopy(value, sharedCopy);
  if (!copies.has(value)) copies.set(value, frozenCopy(value));
  return copies.get(value);
}
