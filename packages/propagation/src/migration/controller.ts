import { Namespace } from "@orrery/builtins";
import { ApiError, equal, isDeleting, keyOfObject, type Kind, type KubeObject } from "@orrery/model";
import { attempt, type Context, type Controller, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map } from "rxjs";
import { BINDINGS } from "../api/marks.ts";
import { bindingSite, workSite } from "../sites.ts";
import { movableBinding, movableWork } from "./movables.ts";
import { type Movable, move } from "./move.ts";
import { requestedSites, requestMarks } from "./request.ts";
import { isClone, isDeprecated } from "./twins.ts";

/** The API server has looked at the request, and would answer the same again. */
const isRefusal = ({ status }: ApiError): boolean => [400, 403, 413, 422].includes(status.code);

/** How far each object has come, by its uid. */
const progressOf = (objects: readonly KubeObject[]) =>
  Object.fromEntries(objects.map((each) => [each.metadata.uid, [isClone(each), isDeprecated(each), isDeleting(each)]]));

/** A cache that lacks the last round's writes would have an object cloned again, under the next free name. */
function* requireCurrentCache(kind: Kind, { api, cache }: Context): Reconcile {
  const stored = yield* api.list(kind, undefined);
  if (equal(progressOf(stored), progressOf(cache.all(kind)))) return;
  throw ApiError.conflict(kind, "*", "the cache is behind");
}

/** Tells whether anything moved. An object whose new name is refused keeps the old one, and one that fails holds up no other. */
function* moveAll<T extends KubeObject>(movable: Movable<T>, context: Context): Reconcile<boolean> {
  const { api, cache } = context;
  yield* requireCurrentCache(movable.kind, context);
  let hasMoved = false;
  let failure: ApiError | undefined;
  for (const key of cache.all(movable.kind).map(keyOfObject)) {
    const object = cache.get(movable.kind, key);
    if (!object) continue;
    const result = yield* attempt(move(movable, object, context));
    if (!(result instanceof ApiError)) hasMoved ||= result;
    else if (isRefusal(result)) yield* api.record(object, "Warning", "MigrationFailed", result.message);
    else failure ??= result;
  }
  if (failure) throw failure;
  return hasMoved;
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
