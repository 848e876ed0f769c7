import { type Context, fanOut, type Outcome, reconcile, reconcileKeys, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { ResourceBinding } from "../api/work.ts";
import { isBeyondStatus, templateKey } from "../detector/templates.ts";
import { migrationsOf } from "../migration/request.ts";
import { bindingSite } from "../sites.ts";
import { attachedFor, syncDependency, unattached } from "./attached.ts";
import { byDependency, byParent, syncParent } from "./parents.ts";
import { RESOURCES } from "./references.ts";

/** Sends what a workload's pods use to the members that the workload goes to. */
export function run(context: Context): Observable<Outcome> {
  const bindings = context.changes(ResourceBinding).pipe(filter((change) => isBeyondStatus(change)));
  const resources = new Set(RESOURCES.values());

  const parents = bindings.pipe(
    fanOut(({ key, object, old = object }) => [key, ...byParent(old)]),
    workQueue(context),
    reconcile(context, ResourceBinding, syncParent),
  );
  const attached = merge(
    bindings.pipe(
      fanOut(({ object, old = object }) => [...byDependency(old), ...byDependency(object), ...attachedFor(object)]),
    ),
    context.changes().pipe(
      filter((change) => resources.has(change.resource) && isBeyondStatus(change)),
      map(templateKey),
    ),
    migrationsOf(bindingSite, context).pipe(fanOut(() => unattached(context))),
  ).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => syncDependency(key, context)),
  );
  return merge(parents, attached);
}
