import { Namespace } from "@orrery/builtins";
import { ApiError, keyOfObject, type KubeObject } from "@orrery/model";
import { attempt, type Context, type Controller, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map } from "rxjs";
import { BINDINGS } from "../api/marks.ts";
import { bindingSite, workSite } from "../sites.ts";
import { movableBinding, movableWork } from "./movables.ts";
import { type Movable, move } from "./move.ts";
import { requestedSites, requestMarks } from "./request.ts";

/** Tells whether anything moved, or must be tried again. An object whose new name is refused keeps the old one. */
function* moveAll<T extends KubeObject>(movable: Movable<T>, context: Context): Reconcile<boolean> {
  const { api, cache } = context;
  let isBusy = false;
  for (const key of cache.all(movable.kind).map(keyOfObject)) {
    const object = cache.get(movable.kind, key);
    if (!object) continue;
    const result = yield* attempt(move(movable, object, context));
    if (!(result instanceof ApiError)) isBusy ||= result;
    else if (result.status.reason === "Conflict") isBusy = true;
    else yield* api.record(object, "Warning", "MigrationFailed", result.message);
  }
  return isBusy;
}

/** In rounds, since the name that one object gives up may be the one that another is waiting for. */
function* moveUntilDone<T extends KubeObject>(movable: Movable<T>, context: Context): Reconcile {
  do yield* context.api.giveWay();
  while (yield* moveAll(movable, context));
}

function* sync(holder: Namespace, context: Context): Reconcile {
  const sites = requestedSites(holder);
  if (sites.length === 0) return;
  if (sites.includes(bindingSite)) {
    for (const form of Object.values(BINDINGS)) yield* moveUntilDone(movableBinding(form), context);
  }
  if (sites.includes(workSite)) yield* moveUntilDone(movableWork, context);
  yield* context.api.patchMetadata(Namespace, holder, requestMarks(sites, null), "the migration is complete");
}

/** Moves bindings and Works to the names that the present schemes give, when it is asked to. */
export const run: Controller["run"] = (context) =>
  context.changes(Namespace).pipe(
    filter(({ object }) => requestedSites(object).length > 0),
    map(keyOf),
    workQueue(context),
    reconcile(context, Namespace, sync),
  );
