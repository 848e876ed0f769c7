// ResourceBindings and ClusterResourceBindings as one set. Their keys cannot clash: only the first have a slash.
import type { Key, Kind, Reader } from "@orrery/model";
import type { Change, Context, Reconcile } from "@orrery/runtime";
import { merge, type Observable } from "rxjs";
import { type Binding, ClusterResourceBinding, ResourceBinding } from "./api/work.ts";
import { isInCharge } from "./migration/twins.ts";

export const bindingKindOf = ({ metadata }: Binding): Kind<Binding> =>
  metadata.namespace ? ResourceBinding : ClusterResourceBinding;

/** Not one whose twin is in charge, during a migration. */
export function bindingAt(key: Key, cache: Reader): Binding | undefined {
  const binding = cache.get(ResourceBinding, key) ?? cache.get(ClusterResourceBinding, key);
  return binding && isInCharge(binding, cache) ? binding : undefined;
}

export const allBindings = (cache: Reader): Binding[] => [
  ...cache.all(ResourceBinding),
  ...cache.all(ClusterResourceBinding),
];

export const bindingChanges = (context: Context): Observable<Change<Binding>> =>
  merge(context.changes(ResourceBinding), context.changes(ClusterResourceBinding));

/** Records an Event on the binding, and on its template, where users look first. */
export function* recordOnBoth(
  binding: Binding,
  type: "Normal" | "Warning",
  reason: string,
  message: string,
  api: Context["api"],
): Reconcile {
  const { apiVersion, kind, namespace, name, uid = "", resourceVersion = "" } = binding.spec.resource;
  const template = { apiVersion, kind, metadata: { namespace, name, uid, resourceVersion, creationTimestamp: "" } };
  for (const about of [binding, template]) yield* api.record(about, type, reason, message);
}
