import type { KubeObject } from "@orrery/model";
import { blankOf, compareFields, difference, type FieldChanges, outside, union } from "@orrery/schema";
import {
  capUpdaters,
  entriesOf,
  identityOf,
  type Manager,
  type Managers,
  sentManagers,
  storedManagers,
  withEntries,
} from "./managers.ts";
import { type Scope, UNOWNED } from "./scope.ts";

/** What a write changes, as seen in each version. Undefined for a version that is not served. */
export type Changes = (apiVersion: string) => FieldChanges | undefined;

export function changesBetween(scope: Scope, before: unknown, after: unknown): Changes {
  const known = new Map<string, FieldChanges | undefined>();
  return (apiVersion) => {
    const version = known.has(apiVersion) ? undefined : scope.version(apiVersion);
    if (version) {
      const { written, removed } = compareFields(version.to(before), version.to(after), version.schema);
      known.set(apiVersion, { written: outside(written, scope.ignored), removed: outside(removed, scope.ignored) });
    }
    return known.get(apiVersion);
  };
}

/** Every manager loses the fields that a write sets or removes. */
export function dispossess(managers: Managers, changes: Changes): void {
  for (const [identity, entry] of managers) {
    const lost = changes(entry.apiVersion);
    const fieldsV1 = lost && difference(difference(entry.fieldsV1, lost.written), lost.removed);
    if (!fieldsV1) managers.delete(identity);
    else if (fieldsV1 !== entry.fieldsV1) managers.set(identity, { ...entry, fieldsV1 });
  }
}

/** A write that is no apply never conflicts: it takes whatever it changes. */
export function recordUpdate(scope: Scope, managers: Managers, before: unknown, after: unknown): void {
  const { manager, apiVersion, subresource, time } = scope;
  const changes = changesBetween(scope, before, after);
  dispossess(managers, changes);
  const taken = difference(changes(apiVersion)?.written, UNOWNED);
  if (taken) {
    const entry: Manager = { manager, operation: "Update", apiVersion, time, subresource };
    const identity = identityOf(entry);
    managers.set(identity, { ...entry, fieldsV1: union(managers.get(identity)?.fieldsV1, taken) });
  }
  capUpdaters(managers);
}

/** The object with the managedFields that a create, an update or a patch leaves it with. */
export function tracked(scope: Scope, object: KubeObject, old: KubeObject | undefined): KubeObject {
  const sent = object.metadata.managedFields;
  const mayRewrite = !scope.subresource && sent !== old?.metadata.managedFields;
  const managers = (mayRewrite ? sentManagers(sent) : undefined) ?? storedManagers(old);
  // An object that has no managers gets none until somebody applies it.
  if (!old || managers.size > 0) recordUpdate(scope, managers, old ?? blankOf(scope.schema), scope.asStored(object));
  return withEntries(object, entriesOf(managers.values()));
}
