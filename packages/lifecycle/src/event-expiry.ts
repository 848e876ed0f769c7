import { Event } from "@orrery/builtins";
import { HOUR, type Key } from "@orrery/model";
import { type Context, type Controller, type Reconcile, reconcileKeys, tolerating, workQueue } from "@orrery/runtime";
import { filter, map, tap } from "rxjs";

const TIME_TO_LIVE = HOUR;
const EVENTS_KEPT = 10_000;

function* trim(expiries: Map<Key, number>, context: Context): Reconcile {
  const because = `it has expired, and the cluster has over ${EVENTS_KEPT} Events`;
  for (const [key, expires] of expiries) {
    if (expiries.size <= EVENTS_KEPT) return;
    if (context.now() < expires) return yield* context.api.wakeAt(expires);
    const event = context.cache.get(Event, key);
    if (event) yield* tolerating("NotFound", context.api.delete(Event, event, because));
    expiries.delete(key);
  }
}

/** A real Event goes an hour after its last write. Here it stays until room is needed, so that a check can find it. */
export const eventExpiry: Controller = {
  name: "lifecycle.event-expiry",
  run(context) {
    /** In the order of their last writes. */
    const expiries = new Map<Key, number>();
    return context.changes(Event).pipe(
      tap(({ type, key, time }) => {
        expiries.delete(key);
        if (type !== "delete") expiries.set(key, time + TIME_TO_LIVE);
      }),
      filter(() => expiries.size > EVENTS_KEPT),
      map(() => Event.resource),
      workQueue(context),
      reconcileKeys(context, () => trim(expiries, context)),
    );
  },
};
