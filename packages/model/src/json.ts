export type JsonRecord = Readonly<Record<string, unknown>>;

/** The way to a value inside a document: `["spec", "containers", 0]`. */
export type Path = readonly (string | number)[];

export const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Looks up a key that a user chose. `constructor` is a fine label, and must not find Object's. */
export function own<T>(record: Readonly<Record<string, T>> | null | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Sets a key that a user chose. `__proto__` is a fine key too, and assigning to it would set the prototype. */
export function put<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

export function without<T>(record: Readonly<Record<string, T>> | undefined, ...keys: string[]): Record<string, T> {
  const kept: Record<string, T> = {};
  for (const key in record) if (!keys.includes(key)) put(kept, key, record[key] as T);
  return kept;
}

export function valueAt(document: unknown, path: Path): unknown {
  let value = document;
  for (const step of path) {
    if (isList(value)) value = typeof step === "number" ? value[step] : undefined;
    else value = isRecord(value) ? own(value, String(step)) : undefined;
  }
  return value;
}

export function formatPath(path: Path): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}

/** Deep equality of JSON values. Shared subtrees are skipped by identity. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && equalLists(a, b);
  return isRecord(a) && isRecord(b) && equalRecords(a, b);
}

function equalLists(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!equal(a[index], b[index])) return false;
  return true;
}

function equalRecords(a: JsonRecord, b: JsonRecord): boolean {
  let unmatched = keyCount(b);
  for (const key in a) {
    const value = a[key];
    if (value === undefined) continue;
    if (!equal(value, own(b, key))) return false;
    unmatched--;
  }
  return unmatched === 0;
}

/** A key whose value is undefined is as good as absent. */
export function keyCount(record: JsonRecord): number {
  let count = 0;
  for (const key in record) if (record[key] !== undefined) count++;
  return count;
}

/** Keys seldom need sorting, and looking is much cheaper than that. */
export function sortedKeys(record: object): string[] {
  const keys = Object.keys(record);
  return keys.every((key, index) => index === 0 || (keys[index - 1] as string) < key) ? keys : keys.toSorted();
}

export const sortedEntries = <T>(record: Readonly<Record<string, T>> | null | undefined): [string, T][] =>
  record ? sortedKeys(record).map((key) => [key, record[key] as T]) : [];

/** The same value with the keys of every record in order. */
export function withSortedKeys(value: unknown): unknown {
  if (isList(value)) return value.map(withSortedKeys);
  if (!isRecord(value)) return value;
  return Object.fromEntries(sortedEntries(value).map(([key, item]) => [key, withSortedKeys(item)]));
}

/** The largest request that the API server takes, and so the largest object. */
export const MAX_REQUEST_BYTES = 3 * 1024 * 1024;

/** How deeply any document may nest. Everything that walks one is recursive, and relies on this. */
export const MAX_DEPTH = 100;

export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return depth < 0;
  return depth <= 0 || Object.values(value).some((item) => nestsDeeperThan(item, depth - 1));
}
