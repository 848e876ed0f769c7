import { isDeleting, type KubeObject } from "@orrery/model";
import type { Change } from "@orrery/runtime";

/** Anything but an update that leaves the spec alone. */
export const changesSpec = <T extends KubeObject>({ type, object, old }: Change<T>): boolean =>
  type !== "update" || object.metadata.generation !== old?.metadata.generation || isDeleting(object);
