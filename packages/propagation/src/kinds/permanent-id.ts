import type { AdmissionRequest } from "@orrery/apiserver";
import { hasFinalizer, isDeleting, keyOfObject, type KubeObject, withMetadata } from "@orrery/model";
import type { Marked } from "../api/marks.ts";

/** Gives a new object its permanent id and its controller's finalizer, and restores them if an update leaves them out. */
export function withPermanentId<T extends KubeObject>(
  { object, old, cluster, dryRun }: AdmissionRequest<T>,
  { idLabel, finalizer }: Pick<Marked<T>, "idLabel" | "finalizer">,
): T {
  const { labels, finalizers = [] } = object.metadata;
  const lacksFinalizer = !hasFinalizer(object, finalizer) && !(old && isDeleting(old));
  if (labels?.[idLabel] && !lacksFinalizer) return object;
  // A dry run draws apart, so that it changes no id that follows.
  const draw = () => cluster.random(`${dryRun ? "dry " : ""}${idLabel} ${keyOfObject(object)}`).uuid();
  return withMetadata(object, {
    labels: { ...labels, [idLabel]: labels?.[idLabel] || (old?.metadata.labels?.[idLabel] ?? draw()) },
    finalizers: lacksFinalizer ? [...finalizers, finalizer] : object.metadata.finalizers,
  });
}
