import { equal, hasFinalizer, type KubeObject, type OwnerReference } from "@orrery/model";
import { type Context, FOREGROUND_FINALIZER, ORPHAN_FINALIZER, type Reconcile, tolerating } from "@orrery/runtime";
import type { Found } from "../all-kinds.ts";
import { dependentsOf, isOutOfReach, isWaiting, kindOfOwner } from "./owners.ts";

/** `unknown` is for a reference that cannot be followed. */
type Standing = "live" | "waiting" | "gone" | "unknown";

/** Deleting cannot be undone, so an owner's absence from the cache is not trusted: the API server is asked. */
function* standingOf(reference: OwnerReference, dependent: KubeObject, context: Context): Reconcile<Standing> {
  const { apiVersion, name, uid } = reference;
  const { namespace = "" } = dependent.metadata;
  if (isOutOfReach(reference, dependent, context)) {
    const owner = `[${apiVersion}/${reference.kind}, namespace: ${namespace}, name: ${name}, uid: ${uid}]`;
    const message = `ownerRef ${owner} does not exist in namespace "${namespace}"`;
    yield* context.api.record(dependent, "Warning", "OwnerRefInvalidNamespace", message);
  }
  const kind = kindOfOwner(reference, context);
  if (!kind || (kind.namespaced && !namespace)) return "unknown";
  const owner = yield* context.api.get(kind, { namespace, name });
  if (owner?.metadata.uid !== uid) return "gone";
  return isWaiting(owner) ? "waiting" : "live";
}

/** A finalizer that the object was given in advance says how it wants to be deleted. */
function policyOf(object: KubeObject): string {
  if (hasFinalizer(object, ORPHAN_FINALIZER)) return "Orphan";
  return hasFinalizer(object, FOREGROUND_FINALIZER) ? "Foreground" : "Background";
}

/** Deletes an object that has lost all its owners. One that has lost only some loses its references to them. */
export function* collect({ kind, object }: Found, extinct: ReadonlySet<string>, context: Context): Reconcile {
  const { api } = context;
  const { ownerReferences: references = [] } = object.metadata;
  const standings: Standing[] = [];
  for (const reference of references)
    standings.push(extinct.has(reference.uid) ? "gone" : yield* standingOf(reference, object, context));
  const lost = references.filter((_, index) => standings[index] !== "live");
  if (lost.length === 0 || standings.includes("unknown")) return;

  const isAwaited = standings.includes("waiting");
  const names = lost.map((owner) => `${owner.kind} ${owner.name}`).join(" and ");
  const because = `its owner ${names} is ${isAwaited ? "being deleted" : "gone"}`;
  const uids = lost.map(({ uid }) => uid);
  if (standings.includes("live")) return yield* api.removeOwners(kind, object, uids, because);

  // It may have been orphaned or adopted while its owners were looked up.
  const latest = yield* api.get(kind, object.metadata);
  if (!equal(latest?.metadata.ownerReferences, references)) return;

  const dependents = isAwaited ? dependentsOf(object, context) : [];
  if (dependents.some((dependent) => isWaiting(dependent.object))) {
    // Objects that own one another would each wait for the other.
    const ownerReferences = uids.map((uid) => ({ uid, blockOwnerDeletion: false }));
    yield* api.patchMetadata(kind, object, { ownerReferences }, "it may be part of a cycle of owners");
  }
  const propagationPolicy = dependents.length > 0 ? "Foreground" : policyOf(object);
  yield* tolerating("NotFound", api.delete(kind, object, because, { propagationPolicy }));
}
