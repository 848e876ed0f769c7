// The graph of owners and dependents, read from the cache's indexes.
import {
  groupOf,
  hasFinalizer,
  type Index,
  isDeleting,
  keyAt,
  type Kind,
  type KubeObject,
  NO_TERMS,
  type OwnerReference,
  qualified,
} from "@orrery/model";
import { type Context, FOREGROUND_FINALIZER, ORPHAN_FINALIZER } from "@orrery/runtime";
import { type Found, lookupEverywhere } from "../all-kinds.ts";

const byOwner: Index = ({ metadata }) => metadata.ownerReferences?.map(({ uid }) => uid) ?? NO_TERMS;
const byUid: Index = ({ metadata }) => [metadata.uid];

/** Whether the object is being deleted in the foreground, and so waits for its dependents. */
export const isWaiting = (owner: KubeObject): boolean => isDeleting(owner) && hasFinalizer(owner, FOREGROUND_FINALIZER);

export const isOrphaning = (owner: KubeObject): boolean => isDeleting(owner) && hasFinalizer(owner, ORPHAN_FINALIZER);

export const dependentsOf = (owner: KubeObject, context: Context): Found[] =>
  lookupEverywhere(context, byOwner, owner.metadata.uid);

const byOwnerKind: Index = ({ metadata }) =>
  metadata.ownerReferences?.map(({ apiVersion, kind }) => qualified(kind, groupOf(apiVersion))) ?? NO_TERMS;

/** The objects that name an owner of a resource. */
export function referrersTo(resource: string, context: Context): Found[] {
  const kind = context.catalog.storageOf(resource);
  return kind ? lookupEverywhere(context, byOwnerKind, qualified(kind.kind, kind.group)) : [];
}

/** Undefined if the cluster does not serve that kind in that version. */
export function kindOfOwner({ apiVersion, kind }: OwnerReference, { catalog }: Context): Kind | undefined {
  const found = catalog.stored(groupOf(apiVersion), kind);
  return found && catalog.versionsOf(found.resource).some((each) => each.apiVersion === apiVersion) ? found : undefined;
}

/** One entry for each of the object's references: undefined where the cache has no such owner. */
export function ownersOf({ metadata }: KubeObject, context: Context): (Found | undefined)[] {
  return (metadata.ownerReferences ?? []).map((reference) => {
    const kind = kindOfOwner(reference, context);
    const namespace = kind?.namespaced ? metadata.namespace : undefined;
    const object = kind && context.cache.get(kind, keyAt({ namespace, name: reference.name }));
    return kind && object?.metadata.uid === reference.uid ? { kind, object } : undefined;
  });
}

/** Whether the owner exists, but in a namespace that the dependent's reference cannot reach. */
export function isOutOfReach(reference: OwnerReference, dependent: KubeObject, context: Context): boolean {
  const kind = kindOfOwner(reference, context);
  const [owner] = kind?.namespaced ? context.cache.lookup(kind, byUid, reference.uid) : [];
  return owner !== undefined && owner.metadata.namespace !== dependent.metadata.namespace;
}
