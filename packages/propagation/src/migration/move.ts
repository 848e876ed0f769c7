// The writes that move one object to a new name. Each follows from what is stored, so any of them may be the last
// before a crash.
import { describeObject, type Draft, equal, isDeleting, type Kind, type KubeObject, without } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { COLLISION_COUNT, collisionMark } from "../free-name.ts";
import { newNameOf, type Origin } from "./new-name.ts";
import { CLONE_OF, DEPRECATED, isClone, isDeprecated, twinOf } from "./twins.ts";

/** What differs between moving a binding and moving a Work. */
export interface Movable<T extends KubeObject> {
  readonly kind: Kind<T>;
  /** Undefined for an object that is to keep its name. */
  originOf(object: T, context: Context): Origin | undefined;
  specFor(original: T, name: string): T["spec"];
  statusFor(original: T, clone: T): T["status"];
  /** Points whatever named the original at the clone. */
  handOver?(clone: T, context: Context): Reconcile;
}

/** All of the original's marks but its collision count, which is true of its own name alone. */
function metadataFor({ metadata }: KubeObject, collisions: string | undefined) {
  const { name, namespace, labels, ownerReferences, finalizers } = metadata;
  const counted = collisions === undefined ? undefined : { [COLLISION_COUNT]: collisions };
  const annotations = { ...without(metadata.annotations, COLLISION_COUNT), ...counted, [CLONE_OF]: name };
  return { namespace, labels, annotations, ownerReferences, finalizers };
}

function* createClone<T extends KubeObject>(
  movable: Movable<T>,
  original: T,
  context: Context,
): Reconcile<T | undefined> {
  const origin = movable.originOf(original, context);
  const naming = origin && (yield* newNameOf(movable.kind, original, origin, context));
  if (!naming) return undefined;
  const metadata = metadataFor(original, collisionMark(naming)?.[COLLISION_COUNT]);
  const draft: Draft<KubeObject> = { metadata, spec: movable.specFor(original, naming.metadata.name) };
  return yield* context.api.create(
    movable.kind,
    draft as Draft<T>,
    `it is to replace ${describeObject(original)}`,
    naming,
  );
}

/** Makes the clone equal to the original, which may have changed while the migration was down, and swaps the two. */
function* deprecate<T extends KubeObject>(movable: Movable<T>, original: T, given: T, { api }: Context): Reconcile {
  const { kind } = movable;
  const because = `it copies ${describeObject(original)}`;
  const metadata = { ...given.metadata, ...metadataFor(original, given.metadata.annotations?.[COLLISION_COUNT]) };
  const wanted = { ...given, metadata, spec: movable.specFor(original, metadata.name) };
  const clone = equal(wanted, given) ? given : yield* api.update(kind, wanted, because);
  const status = movable.statusFor(original, clone);
  if (!equal(status, clone.status)) yield* api.updateStatus(kind, clone, status, because);
  // With the version that was copied: if the original has changed since, this fails, and it is copied again.
  const mark = { annotations: { [DEPRECATED]: metadata.name }, resourceVersion: original.metadata.resourceVersion };
  yield* api.patchMetadata(kind, original, mark, `${describeObject(clone)} replaces it`);
}

/** Moves an object, or goes on with a move that was cut short, and tells whether there was anything to do. */
export function* move<T extends KubeObject>(movable: Movable<T>, object: T, context: Context): Reconcile<boolean> {
  const { api, cache } = context;
  const { kind } = movable;
  if (isDeleting(object)) return false;
  const twin = twinOf(object, cache);
  if (isClone(object)) {
    if (twin && !isDeleting(twin)) return false;
    yield* api.delete(kind, object, "its original was deleted before it could take over");
    return true;
  }

  let clone = twin;
  if (!isDeprecated(object)) {
    // An object that has only just moved waits for its original to be gone.
    if (twin && (!isClone(twin) || isDeleting(twin))) return false;
    clone ??= yield* createClone(movable, object, context);
    if (!clone) return false;
    yield* deprecate(movable, object, clone, context);
  }
  if (clone && isClone(clone)) {
    yield* movable.handOver?.(clone, context) ?? [];
    yield* api.patchMetadata(kind, clone, { annotations: { [CLONE_OF]: null } }, "it has taken over");
  }
  yield* tolerating("NotFound", api.delete(kind, object, "it is deprecated, and nothing depends on it any more"));
  return true;
}
