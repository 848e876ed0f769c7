import {
  ApiError,
  byController,
  controllerOf,
  controllerReference,
  type Index,
  isDeleting,
  type Key,
  keyAt,
  keyOfObject,
  type Kind,
  type KubeObject,
  type LabelSelector,
  NO_TERMS,
  type Reader,
  refersTo,
  selects,
} from "@orrery/model";
import type { Change } from "@orrery/store";
import type { Context } from "./context.ts";
import { type Reconcile, tolerating } from "./effects.ts";

/** That objects of one kind control those objects of another which their selector matches. */
export interface Ownership<Owner extends KubeObject, Child extends KubeObject> {
  readonly owner: Kind<Owner>;
  readonly child: Kind<Child>;
  readonly selectorOf: (owner: Owner) => LabelSelector;
  /** What a child gains when it is adopted. */
  readonly finalizers?: readonly string[];
}

// Owners and orphans find one another through one label that the selector demands, or else through their namespace.
const termOf = ({ metadata }: KubeObject, label?: readonly [string, string]): string =>
  `${metadata.namespace}/${label?.join("=") ?? ""}`;

const orphansByLabel: Index = (object) =>
  controllerOf(object)
    ? NO_TERMS
    : [termOf(object), ...Object.entries(object.metadata.labels ?? {}).map((label) => termOf(object, label))];

const demandedTerm = (owner: KubeObject, { matchLabels = {} }: LabelSelector): string =>
  termOf(owner, Object.entries(matchLabels)[0]);

/** The keys of the objects of a kind that control the changed object, or did so before the change. */
export const ownerKeys =
  (kind: Kind) =>
  ({ object, old }: Pick<Change, "object" | "old">): Key[] => {
    const [now, before] = [controllerOf(object), old && controllerOf(old)];
    const keys: Key[] = [];
    for (const owner of before === now ? [now] : [now, before]) {
      if (owner && refersTo(owner, kind)) keys.push(keyAt({ namespace: object.metadata.namespace, name: owner.name }));
    }
    return keys;
  };

/** The keys of the owners that might adopt the changed object. */
export function adoptersOf<Owner extends KubeObject>(ownership: Ownership<Owner, KubeObject>, cache: Reader) {
  const byDemand: Index<Owner> = (owner) => [demandedTerm(owner, ownership.selectorOf(owner))];
  return ({ type, object }: Change): readonly Key[] =>
    type === "delete" || controllerOf(object)
      ? NO_TERMS
      : orphansByLabel(object)
          .flatMap((term) => cache.lookup(ownership.owner, byDemand, term))
          .filter((owner) => selects(ownership.selectorOf(owner), object.metadata.labels))
          .map(keyOfObject);
}

/**
 * The children of an owner: those that it has and that still match, and the matching orphans, which it adopts.
 * One that has stopped matching is released. Another controller's children are never touched.
 */
export function* claim<Owner extends KubeObject, Child extends KubeObject>(
  { owner: ownerKind, child: kind, selectorOf, finalizers }: Ownership<Owner, Child>,
  owner: Owner,
  { cache, api }: Context,
  isWanted: (child: Child) => boolean = () => true,
): Reconcile<Child[]> {
  const { uid, namespace } = owner.metadata;
  const selector = selectorOf(owner);
  const matches = (child: Child) => selects(selector, child.metadata.labels);
  const owned = cache
    .lookup(kind, byController, uid)
    .filter((child) => child.metadata.namespace === namespace && isWanted(child));
  const children = owned.filter(matches);
  if (isDeleting(owner)) return children;

  const orphans = cache
    .lookup(kind, orphansByLabel, demandedTerm(owner, selector))
    .filter((child) => matches(child) && isWanted(child) && !isDeleting(child));
  const estranged = children.length < owned.length ? owned.filter((child) => !matches(child)) : [];
  for (const child of estranged) {
    yield* api.removeOwners(kind, child, [uid], `its labels no longer match ${owner.kind} ${owner.metadata.name}`);
  }
  if (orphans.length === 0) return children;

  // A stale cache could show an owner whose children the garbage collector has just orphaned on purpose.
  const live = yield* api.get(ownerKind, owner.metadata);
  if (live?.metadata.uid !== uid || isDeleting(live)) {
    throw ApiError.conflict(ownerKind, owner.metadata.name, "it is being deleted, and can adopt nothing");
  }
  const adoption = { ownerReferences: [controllerReference(owner)], finalizers };
  for (const orphan of orphans) {
    const because = `it has no controller and matches ${owner.kind} ${owner.metadata.name}`;
    const adopted = yield* tolerating("NotFound", api.patchMetadata(kind, orphan, adoption, because));
    if (adopted) children.push(adopted);
  }
  return children;
}
