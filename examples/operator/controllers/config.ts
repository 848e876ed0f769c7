// Keeps a Database's log level in a ConfigMap. The flaw: a missed edge.
import { type Change, ConfigMap, type Context, keyAt, keyOf, reconcile, type Reconcile, workQueue } from "orrery";
import { filter, map, merge } from "rxjs";
import { childOf, ensure, watching } from "../children.ts";
import { Database } from "../kinds.ts";

const configOf = (database: Database) => ({
  metadata: childOf(database, "config"),
  data: { logLevel: database.spec.logLevel },
});

type Edge = (change: Change<Database>) => boolean;

const isCreate: Edge = ({ type }) => type === "create";
const isEdit: Edge = ({ old, object }) => old !== undefined && old.spec.logLevel !== object.spec.logLevel;

export function flawed(context: Context) {
  const on = (edge: Edge, sync: (database: Database) => Reconcile<unknown>) =>
    context.changes(Database).pipe(filter(edge), map(keyOf), workQueue(context), reconcile(context, Database, sync));

  return merge(
    on(isCreate, (database) => ensure(ConfigMap, configOf(database), context)),
    // An edit that is made while the controller is down is never seen as one: after the restart, all is a "create".
    on(isEdit, (database) => context.api.update(ConfigMap, configOf(database), "the log level was edited")),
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
