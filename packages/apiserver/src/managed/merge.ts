import { equal, groupBy, type JsonRecord, type KubeObject, type Schema } from "@orrery/model";
import {
  blankOf,
  difference,
  type FieldSet,
  fieldsOf,
  intersection,
  mergeFields,
  outside,
  union,
  withEnclosingFields,
  withoutFields,
} from "@orrery/schema";
import { checkConflicts } from "./conflicts.ts";
import { appliedByClient } from "./last-applied.ts";
import { entriesOf, identityOf, type Manager, type Managers, storedManagers } from "./managers.ts";
import { type Scope, UNOWNED } from "./scope.ts";
import { changesBetween, dispossess, recordUpdate } from "./track.ts";

const allFieldsOf = (value: unknown, schema: Schema): FieldSet => withEnclosingFields(fieldsOf(value, schema), schema);

/** Removes what a manager applied last time, unless it or somebody else still owns it. */
function withoutAbandoned(scope: Scope, merged: unknown, last: Manager, managers: Managers): unknown {
  const home = scope.version(last.apiVersion);
  if (!home) return merged;
  const { schema } = home;
  const whole = home.to(merged);
  const applied = withEnclosingFields(last.fieldsV1, schema);

  let kept = home.from(withoutFields(whole, applied, schema));
  for (const [apiVersion, entries] of groupBy(managers.values(), (entry) => entry.apiVersion)) {
    const version = scope.version(apiVersion);
    if (!version) continue;
    const owned = withEnclosingFields(entries.map(({ fieldsV1 }) => fieldsV1).reduce(union), version.schema);
    const wanted = union(allFieldsOf(version.to(kept), version.schema), owned);
    const all = version.to(merged);
    kept = version.from(withoutFields(all, difference(allFieldsOf(all, version.schema), wanted), version.schema));
  }
  // What nobody owns, such as a default, goes only with something that the manager did apply.
  const gone = difference(allFieldsOf(whole, schema), allFieldsOf(home.to(kept), schema));
  return home.from(withoutFields(whole, intersection(gone, applied), schema));
}

/** Server-side apply. The merged value is yet to be decoded, and so to get its defaults. */
export function merge(
  scope: Scope,
  live: KubeObject | undefined,
  applied: JsonRecord,
  force: boolean,
): { merged: unknown; entries: readonly Manager[] | undefined } {
  const { manager, apiVersion, subresource, schema } = scope;
  const before = live ?? blankOf(schema);
  const managers = storedManagers(live);
  if (live && managers.size === 0) {
    recordUpdate({ ...scope, manager: "before-first-apply" }, managers, blankOf(schema), live);
  }

  const fieldsV1 = outside(fieldsOf(applied, schema), scope.ignored);
  const entry: Manager = { manager, operation: "Apply", apiVersion, subresource, fieldsV1 };
  const identity = identityOf(entry);
  const last = managers.get(identity);

  let merged = mergeFields(before, applied, schema);
  if (last && (last.apiVersion !== apiVersion || difference(last.fieldsV1, fieldsV1))) {
    merged = withoutAbandoned(scope, merged, last, new Map(managers).set(identity, entry));
  }

  managers.delete(identity);
  const changes = changesBetween(scope, before, merged);
  if (!force) checkConflicts(managers, changes, appliedByClient(scope, live));
  dispossess(managers, changes);

  const time = equal(merged, before) ? last?.time : scope.time;
  return {
    merged,
    entries: entriesOf([...managers.values(), { ...entry, time, fieldsV1: difference(fieldsV1, UNOWNED) }]),
  };
}
