import { isDeleting } from "@orrery/model";
import type { Change, ChangeType } from "@orrery/store";

/** A finalizer or a grace period splits a deletion in two: an update that begins it, and a delete that ends it. */
export type Act = ChangeType | "beginDeletion" | "endDeletion";

export function actOf({ type, object, old }: Change): Act {
  const wasDeleting = old !== undefined && isDeleting(old);
  if (type === "delete") return wasDeleting ? "endDeletion" : type;
  return type === "update" && isDeleting(object) && !wasDeleting ? "beginDeletion" : type;
}
