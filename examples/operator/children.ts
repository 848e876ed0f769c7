import { controllerReference, isDeleting, keyAt, keyOf, ownerKeys, reconcile, tolerating, workQueue } from "orrery";
import type { Context, Controller, Draft, Kind, KubeObject, Reconcile } from "orrery";
import { map, merge, mergeMap } from "rxjs";
import { Database } from "./kinds.ts";

type Sync = (database: Database, context: Context) => Reconcile;

/** Runs `sync` whenever a Database changes, or its child of one of these kinds, until the Database is deleted. */
export const watching =
  (kinds: readonly Kind[], sync: Sync): Controller["run"] =>
  (context) =>
    merge(
      context.changes(Database).pipe(map(keyOf)),
      ...kinds.map((kind) => context.changes(kind).pipe(mergeMap(ownerKeys(Database)))),
    ).pipe(
      workQueue(context),
      reconcile(context, Database, function* (database) {
        if (!isDeleting(database)) yield* sync(database, context);
      }),
    );

/** The metadata of a child. The garbage collector deletes it when its Database is gone. */
export const childOf = (database: Database, suffix: string) => ({
  name: `${database.metadata.name}-${suffix}`,
  namespace: database.metadata.namespace,
  ownerReferences: [controllerReference(database)],
});

/** Safe to repeat, whatever the cache shows: the API server lets only one object have a name. */
export function* ensure<T extends KubeObject>(
  kind: Kind<T>,
  child: NoInfer<Draft<T>> & { metadata: { name: string; namespace?: string } },
  { cache, api }: Context,
): Reconcile {
  if (cache.get(kind, keyAt(child.metadata))) return;
  yield* tolerating("AlreadyExists", api.create(kind, child, "it is missing"));
}
