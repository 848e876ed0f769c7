import { isDeleting, type Key, keyOfObject, type KubeObject, type OwnerReference } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  fanOut,
  FOREGROUND_FINALIZER,
  ORPHAN_FINALIZER,
  type Reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, tap } from "rxjs";
import type { Found } from "../all-kinds.ts";
import { collect } from "./collect.ts";
import { dependentsOf, isOrphaning, isWaiting, ownersOf, referrersTo } from "./owners.ts";

// This controller works on every kind, so its keys say which.
const keyOfFound = ({ kind, object }: Found): Key => `${kind.resource} ${keyOfObject(object)}`;

const concernsOwnership = ({ type, object, old }: Change): boolean =>
  type === "delete" || isDeleting(object) || object.metadata.ownerReferences !== old?.metadata.ownerReferences;

/** Whether a deleted object is held by a policy, until something has been done about its dependents. */
const isHeld = (object: KubeObject): boolean => isWaiting(object) || isOrphaning(object);

/** The objects whose fate the change may have altered: the object itself, its dependents, and owners that wait for it. */
function affected({ type, resource, object, old }: Change, context: Context): Found[] {
  const kind = context.catalog.storageOf(resource);
  const isGone = type === "delete";
  const needsLook = isHeld(object) || ownersOf(object, context).some((owner) => !owner || isHeld(owner.object));
  if (type === "create" && !needsLook) return [];
  const hasNewPolicy = isHeld(object) && !(old && isHeld(old) && isWaiting(old) === isWaiting(object));
  return [
    ...(kind && needsLook && !isGone ? [{ kind, object }] : []),
    ...(isGone || hasNewPolicy ? dependentsOf(object, context) : []),
    ...ownersOf(old ?? object, context).flatMap((owner) => (owner && isHeld(owner.object) ? [owner] : [])),
  ];
}

function disown({ kind, object }: Found, owner: KubeObject, { api }: Context): Reconcile {
  const because = `${owner.kind} ${owner.metadata.name} is deleted without its dependents`;
  return api.removeOwners(kind, object, [owner.metadata.uid], because);
}

/** Dependents let go by themselves, all at once. Those whose reference does not lead here must be helped. */
function* awaitOrphaning({ kind, object }: Found, context: Context): Reconcile {
  const dependents = dependentsOf(object, context);
  if (dependents.some((each) => ownersOf(each.object, context).some((owner) => owner?.object === object))) return;
  for (const dependent of dependents) yield* disown(dependent, object, context);
  yield* context.api.removeFinalizer(kind, object, ORPHAN_FINALIZER, "its dependents are orphaned");
}

function* awaitDependents({ kind, object }: Found, context: Context): Reconcile {
  const blocks = ({ uid, blockOwnerDeletion }: OwnerReference) => uid === object.metadata.uid && blockOwnerDeletion;
  const isBlocked = dependentsOf(object, context).some((each) => each.object.metadata.ownerReferences?.some(blocks));
  if (isBlocked) return;
  yield* context.api.removeFinalizer(kind, object, FOREGROUND_FINALIZER, "no dependent blocks its deletion");
}

function sync(key: Key, extinct: ReadonlySet<string>, context: Context): Reconcile | undefined {
  const gap = key.indexOf(" ");
  const kind = context.catalog.storageOf(key.slice(0, gap));
  const object = kind && context.cache.get(kind, key.slice(gap + 1));
  if (!kind || !object) return undefined;
  const leaving = ownersOf(object, context).find((owner) => owner && isOrphaning(owner.object));
  if (leaving) return disown({ kind, object }, leaving.object, context);
  if (isOrphaning(object)) return awaitOrphaning({ kind, object }, context);
  if (isWaiting(object)) return awaitDependents({ kind, object }, context);
  return isDeleting(object) ? undefined : collect({ kind, object }, extinct, context);
}

/** Deletes what has lost its owners, and carries out the Foreground and Orphan policies. */
export const garbageCollector: Controller = {
  name: "lifecycle.garbage-collector",
  component: "garbage-collector-controller",
  run(context) {
    // The uids of objects that went together with their kind, so that the API server cannot be asked about them.
    const extinct = new Set<string>();
    function noteExtinct({ type, resource, object }: Change): void {
      if (type === "delete" && !context.catalog.storageOf(resource)) extinct.add(object.metadata.uid);
    }
    return merge(
      context.changes().pipe(
        filter(concernsOwnership),
        tap(noteExtinct),
        fanOut((change) => affected(change, context)),
      ),
      // A reference to a kind that was unknown can be followed once the kind is defined.
      context.catalog.redefined.pipe(fanOut((resource) => referrersTo(resource, context))),
    ).pipe(
      map(keyOfFound),
      workQueue(context),
      reconcileKeys(context, (key) => sync(key, extinct, context)),
    );
  },
};
