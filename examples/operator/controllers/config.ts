// Keeps a Database's log level in a ConfigMap. The flaw: a missed edge.
import { ConfigMap, type Context, keyAt, keyOf, reconcile, type Reconcile, workQueue } from "orrery";
import { filter, map, merge } from "rxjs";
import { childOf, ensure, watching } from "../children.ts";
import { Database } from "../kinds.ts";

const configOf = (database: Database) => ({
  metadata: childOf(database, "config"),
  data: { logLevel: database.spec.logLevel },
});

export function flawed(context: Context) {
  const on = (keys: typeof created, sync: (database: Database) => Reconcile<unknown>) =>
    keys.pipe(map(keyOf), workQueue(context), reconcile(context, Database, sync));
  const created = context.changes(Database).pipe(filter(({ type }) => type === "create"));
  // An edit that is made while the controller is down is never seen as one: after the restart, all is a "create".
  const edited = context
    .changes(Database)
    .pipe(filter(({ old, object }) => old !== undefined && old.spec.logLevel !== object.spec.logLevel));

  return merge(
    on(created, (database) => ensure(ConfigMap, configOf(database), context)),
    on(edited, (database) => context.api.update(ConfigMap, configOf(database), "the log level was edited")),
  );
}

export const mended = watching([ConfigMap], function* (database, context) {
  // It asks how things are, not what has happened.
  const wanted = configOf(database);
  const found = context.cache.get(ConfigMap, keyAt(wanted.metadata));
  if (!found) yield* ensure(ConfigMap, wanted, context);
  else if (found.data?.logLevel !== wanted.data.logLevel) {
    yield* context.api.update(ConfigMap, { ...found, data: wanted.data }, "its log level is not the Database's");
  }
});
