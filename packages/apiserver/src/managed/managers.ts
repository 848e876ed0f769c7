import { compareText, equal, type KubeObject, type ManagedFieldsEntry } from "@orrery/model";
import { type FieldSet, parseFieldSet, union } from "@orrery/schema";

/** An entry of managedFields that is known to be well formed. */
export interface Manager extends ManagedFieldsEntry {
  readonly operation: "Apply" | "Update";
  readonly apiVersion: string;
  readonly fieldsV1?: FieldSet;
}

/** The managers of an object, by identity. */
export type Managers = Map<string, Manager>;

const MAX_UPDATERS = 10;

/** An applier is the same in every version. An updater is another in each. */
export const identityOf = ({ manager, operation, apiVersion, subresource }: Manager): string =>
  JSON.stringify({ manager, operation, apiVersion: operation === "Update" ? apiVersion : undefined, subresource });

const byIdentity = (entries: readonly Manager[]): Managers =>
  new Map(entries.map((entry) => [identityOf(entry), entry]));

/** What is stored has been through `entriesOf`, and needs no checking. */
export const storedManagers = (object: KubeObject | undefined): Managers =>
  byIdentity((object?.metadata.managedFields ?? []) as readonly Manager[]);

const isWellFormed = (entry: ManagedFieldsEntry): entry is Manager =>
  (entry.operation === "Apply" || entry.operation === "Update") &&
  !!entry.apiVersion &&
  entry.fieldsType === "FieldsV1";

/** The managers that a client asks for. One empty entry asks for none; what is absent or malformed asks nothing. */
export function sentManagers(entries: readonly ManagedFieldsEntry[] | undefined): Managers | undefined {
  if (equal(entries, [{}])) return new Map();
  if (!entries?.every(isWellFormed)) return undefined;
  try {
    return byIdentity(entries.map((entry) => ({ ...entry, fieldsV1: parseFieldSet(entry.fieldsV1) })));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

const byAge = (a: Manager, b: Manager): number => compareText(a.time ?? "", b.time ?? "");

const inOrder = (a: Manager, b: Manager): number =>
  compareText(a.operation, b.operation) ||
  byAge(a, b) ||
  compareText(a.manager ?? "", b.manager ?? "") ||
  compareText(a.apiVersion, b.apiVersion) ||
  compareText(a.subresource ?? "", b.subresource ?? "");

/** In the form in which the decoder would leave it, so that the decoder can pass over it. Spreading is slow here. */
function stored(entry: Manager): Manager {
  if (Object.isFrozen(entry)) return entry;
  const { manager, operation, apiVersion, time, fieldsV1, subresource } = entry;
  const ordered: { -readonly [Key in keyof Manager]?: Manager[Key] } = manager ? { manager } : {};
  ordered.operation = operation;
  ordered.apiVersion = apiVersion;
  if (time) ordered.time = time;
  ordered.fieldsType = "FieldsV1";
  ordered.fieldsV1 = fieldsV1;
  if (subresource) ordered.subresource = subresource;
  return Object.freeze(ordered as Manager);
}

/** A manager that owns nothing has no entry. */
export function entriesOf(managers: Iterable<Manager>): readonly Manager[] | undefined {
  const entries = [...managers].filter(({ fieldsV1 }) => fieldsV1).map(stored);
  return entries.length > 0 ? Object.freeze(entries.sort(inOrder)) : undefined;
}

export function withEntries(object: KubeObject, managedFields: readonly ManagedFieldsEntry[] | undefined): KubeObject {
  if (object.metadata.managedFields === managedFields) return object;
  const metadata = { ...object.metadata, managedFields };
  if (!managedFields) delete metadata.managedFields;
  return Object.freeze({ ...object, metadata: Object.freeze(metadata) });
}

/** Whether a write would change nothing but the times in managedFields. Such a write is not made. */
export function differsOnlyInTimes(object: KubeObject, old: KubeObject): boolean {
  const [entries, oldEntries] = [object.metadata.managedFields, old.metadata.managedFields];
  if (!entries || !oldEntries || entries === oldEntries) return equal(object, old);
  const retimed = entries.map((entry, index) => ({ ...entry, time: oldEntries[index]?.time }));
  return equal(withEntries(object, retimed), old);
}

/** Folds the oldest updaters of each version into one, until few enough are left. */
export function capUpdaters(managers: Managers): void {
  if (managers.size <= MAX_UPDATERS) return;
  const updaters = [...managers]
    .filter(([, { operation, fieldsV1 }]) => operation === "Update" && fieldsV1)
    .sort(([a, one], [b, other]) => byAge(one, other) || compareText(a, b));
  const oldest = new Map<string, string>();
  let excess = updaters.length - MAX_UPDATERS;
  for (const [identity, { apiVersion, time, fieldsV1 }] of updaters) {
    if (excess <= 0) return;
    const first = oldest.get(apiVersion);
    if (first === undefined) {
      oldest.set(apiVersion, identity);
      continue;
    }
    const ancient: Manager = { manager: "ancient-changes", operation: "Update", apiVersion, time };
    const bucket = identityOf(ancient);
    const folded = managers.has(bucket) ? bucket : first;
    const fields = union(managers.get(folded)?.fieldsV1, fieldsV1);
    managers.delete(folded);
    managers.set(bucket, { ...ancient, fieldsV1: fields }).delete(identity);
    excess--;
  }
}
