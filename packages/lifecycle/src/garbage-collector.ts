import {
  groupOf,
  hasFinalizer,
  type Index,
  isDeleting,
  type Key,
  keyAt,
  keyOfObject,
  type Kind,
  type KubeObject,
  NO_TERMS,
  type OwnerReference,
} from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  FOREGROUND_FINALIZER,
  ORPHAN_FINALIZER,
  type Reconcile,
  reconcileKeys,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, mergeMap } from "rxjs";
import { type Found, kindOf, lookupEverywhere } from "./all-kinds.ts";

const byOwner: Index = ({ metadata }) => metadata.ownerReferences?.map(({ uid }) => uid) ?? NO_TERMS;

// This controller works on every kind, so its keys say which.
const keyOfFound = ({ kind, object }: Found): Key => `${kind.resource} ${keyOfObject(object)}`;

const dependentsOf = (owner: KubeObject, context: Context): Found[] =>
  lookupEverywhere(context, byOwner, owner.metadata.uid);

const isWaiting = (owner: KubeObject): boolean => isDeleting(owner) && hasFinalizer(owner, FOREGROUND_FINALIZER);

const isOrphaning = (owner: KubeObject): boolean => isDeleting(owner) && hasFinalizer(owner, ORPHAN_FINALIZER);

/** Undefined if the reference cannot be followed: such an owner is never taken for gone. */
function ownerKind(
  { apiVersion, kind }: OwnerReference,
  dependent: KubeObject,
  { catalog }: Context,
): Kind | undefined {
  const found = catalog.stored(groupOf(apiVersion), kind);
  return found?.namespaced && !dependent.metadata.namespace ? undefined : found;
}

function cachedOwner(reference: OwnerReference, dependent: KubeObject, context: Context): Found | undefined {
  const kind = ownerKind(reference, dependent, context);
  const namespace = kind?.namespaced ? dependent.metadata.namespace : undefined;
  const object = kind && context.cache.get(kind, keyAt({ namespace, name: reference.name }));
  return kind && object?.metadata.uid === reference.uid ? { kind, object } : undefined;
}

/** The objects whose fate the change may have altered: the object itself, its dependents, and owners that wait for it. */
function affected({ type, resource, object, old }: Change, context: Context): Found[] {
  const ownersOf = (dependent: KubeObject | undefined) =>
    dependent?.metadata.ownerReferences?.map((reference) => cachedOwner(reference, dependent, context)) ?? [];
  const isUnsure = ownersOf(object).some((owner) => !owner || isWaiting(owner.object));
  const needsLook = type !== "delete" && (isUnsure || isWaiting(object) || isOrphaning(object));
  return [
    ...(needsLook ? [{ kind: kindOf(resource, context), object }] : []),
    ...(type === "delete" || isWaiting(object) ? dependentsOf(object, context) : []),
    ...ownersOf(old).flatMap((owner) => (owner && isWaiting(owner.object) ? [owner] : [])),
  ];
}

function* orphanDependents({ kind, object }: Found, context: Context): Reconcile {
  const because = `${object.kind} ${object.metadata.name} is deleted without its dependents`;
  for (const dependent of dependentsOf(object, context)) {
    yield* context.api.removeOwners(dependent.kind, dependent.object, [object.metadata.uid], because);
  }
  yield* context.api.removeFinalizer(kind, object, ORPHAN_FINALIZER, "its dependents are orphaned");
}

function* awaitDependents({ kind, object }: Found, context: Context): Reconcile {
  const blocks = ({ uid, blockOwnerDeletion }: OwnerReference) =>
    uid === object.metadata.uid && blockOwnerDeletion === true;
  if (dependentsOf(object, context).some((dependent) => dependent.object.metadata.ownerReferences?.some(blocks)))
    return;
  yield* context.api.removeFinalizer(kind, object, FOREGROUND_FINALIZER, "no dependent blocks its deletion");
}

/** Deleting cannot be undone, so an owner's absence from the cache is not trusted: the API server is asked. */
function* standingOf(
  reference: OwnerReference,
  dependent: KubeObject,
  context: Context,
): Reconcile<"live" | "waiting" | "gone"> {
  const kind = ownerKind(reference, dependent, context);
  if (!kind) return "live";
  const owner = yield* context.api.get(kind, { namespace: dependent.metadata.namespace, name: reference.name });
  return owner?.metadata.uid !== reference.uid ? "gone" : isWaiting(owner) ? "waiting" : "live";
}

function* collect({ kind, object }: Found, context: Context): Reconcile {
  const { api } = context;
  const { ownerReferences: references = [] } = object.metadata;
  const lost: OwnerReference[] = [];
  let isAwaited = false;
  for (const reference of references) {
    const standing = yield* standingOf(reference, object, context);
    if (standing !== "live") lost.push(reference);
    isAwaited ||= standing === "waiting";
  }
  if (lost.length === 0) return;
  const because = `its owner ${lost.map((owner) => `${owner.kind} ${owner.name}`).join(" and ")} is ${isAwaited ? "being deleted" : "gone"}`;
  if (lost.length < references.length)
    return yield* api.removeOwners(
      kind,
      object,
      lost.map(({ uid }) => uid),
      because,
    );

  const dependents = isAwaited ? dependentsOf(object, context) : [];
  if (dependents.some((dependent) => isWaiting(dependent.object))) {
    // Objects that own one another would each wait for the other.
    const ownerReferences = references.map(({ uid }) => ({ uid, blockOwnerDeletion: false }));
    yield* api.patchMetadata(kind, object, { ownerReferences }, "it may be part of a cycle of owners");
  }
  const inForeground = dependents.length > 0 || hasFinalizer(object, FOREGROUND_FINALIZER);
  const propagationPolicy = inForeground
    ? "Foreground"
    : hasFinalizer(object, ORPHAN_FINALIZER)
      ? "Orphan"
      : "Background";
  yield* tolerating("NotFound", api.delete(kind, object, because, { propagationPolicy }));
}

function sync(key: Key, context: Context): Reconcile | undefined {
  const kind = kindOf(key.slice(0, key.indexOf(" ")), context);
  const object = context.cache.get(kind, key.slice(key.indexOf(" ") + 1));
  if (!object) return undefined;
  if (isOrphaning(object)) return orphanDependents({ kind, object }, context);
  if (isWaiting(object)) return awaitDependents({ kind, object }, context);
  return isDeleting(object) ? undefined : collect({ kind, object }, context);
}

const concernsOwnership = ({ type, object, old }: Change): boolean =>
  type === "delete" || isDeleting(object) || object.metadata.ownerReferences !== old?.metadata.ownerReferences;

export const garbageCollector: Controller = {
  name: "lifecycle.garbage-collector",
  run: (context) =>
    context.changes().pipe(
      filter(concernsOwnership),
      mergeMap((change) => affected(change, context).map(keyOfFound)),
      workQueue(context),
      reconcileKeys(context, (key) => sync(key, context)),
    ),
};
