// While a binding or a Work moves to a new name it has a twin, with the same permanent id. Only one of the two is in
// charge, and the other controllers leave the other alone. A single write, which deprecates the old one, swaps them.
import { isDeleting, type KubeObject, type Reader } from "@orrery/model";
import type { Change } from "@orrery/runtime";
import { BINDINGS, byWorkId, sharingId } from "../api/marks.ts";
import { Work } from "../api/work.ts";

/** On the clone, until it has taken over: the name of the original. */
export const CLONE_OF = "orrery.dev/clone-of";
/** On the original: the name of the clone. */
export const DEPRECATED = "orrery.dev/deprecated";

export const isClone = ({ metadata }: KubeObject): boolean => metadata.annotations?.[CLONE_OF] !== undefined;
export const isDeprecated = ({ metadata }: KubeObject): boolean => metadata.annotations?.[DEPRECATED] !== undefined;

const names = ({ metadata: { annotations = {} } }: KubeObject, other: KubeObject): boolean =>
  [annotations[CLONE_OF], annotations[DEPRECATED]].includes(other.metadata.name);

export function twinOf<T extends KubeObject>(object: T, cache: Reader): T | undefined {
  const { namespace } = object.metadata;
  const ofBindings = namespace ? BINDINGS.namespaced : BINDINGS.cluster;
  const { kind, byId } = object.kind === Work.kind ? { kind: Work, byId: byWorkId } : ofBindings;
  const isTwin = (other: KubeObject) =>
    other.metadata.namespace === namespace && (names(object, other) || names(other, object));
  return sharingId<KubeObject>(object, byId, kind, cache).find(isTwin) as T | undefined;
}

export function isInCharge(object: KubeObject, cache: Reader): boolean {
  if (!isClone(object)) return !isDeprecated(object);
  const original = twinOf(object, cache);
  return original !== undefined && isDeprecated(original);
}

/** Whether an object that is being deleted must leave what it has made, since its twin lives on. */
export function leavesAnHeir(object: KubeObject, cache: Reader): boolean {
  const twin = isInCharge(object, cache) ? undefined : twinOf(object, cache);
  return twin !== undefined && !isDeleting(twin);
}

/** A clone has stopped being one. Whatever was still to be done for the original is now to be done for it. */
export const takesOver = ({ object, old }: Change): boolean => old !== undefined && isClone(old) && !isClone(object);
