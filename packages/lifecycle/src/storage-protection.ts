import {
  CLAIM_PROTECTION,
  isFinished,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  VOLUME_PROTECTION,
} from "@orrery/builtins";
import { hasFinalizer, type Index, isDeleting, keyAt, keyOfObject, NO_TERMS } from "@orrery/model";
import { type Context, type Controller, fanOut, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge } from "rxjs";

const byClaim: Index<Pod> = ({ metadata: { namespace }, spec }) =>
  spec.volumes?.flatMap(({ persistentVolumeClaim: claim }) =>
    claim ? keyAt({ namespace, name: claim.claimName }) : [],
  ) ?? NO_TERMS;

function* releaseClaim(claim: PersistentVolumeClaim, { cache, api }: Context): Reconcile {
  if (!isDeleting(claim) || !hasFinalizer(claim, CLAIM_PROTECTION)) return;
  const key = keyOfObject(claim);
  const usesIt = (pod: Pod) => pod.spec.nodeName && !isFinished(pod) && byClaim(pod).includes(key);
  if (cache.lookup(Pod, byClaim, key).some(usesIt)) return;
  // The data would be lost, so a pod's absence from the cache is not trusted.
  if ((yield* api.list(Pod, claim.metadata.namespace)).some(usesIt)) return;
  yield* api.removeFinalizer(PersistentVolumeClaim, claim, CLAIM_PROTECTION, "no pod uses it");
}

function* releaseVolume(volume: PersistentVolume, { api }: Context): Reconcile {
  if (!isDeleting(volume) || !hasFinalizer(volume, VOLUME_PROTECTION) || volume.status.phase === "Bound") return;
  yield* api.removeFinalizer(PersistentVolume, volume, VOLUME_PROTECTION, "it is not bound");
}

/** Lets a deleted claim or volume go once nothing uses it. */
export const storageProtection: Controller = {
  name: "lifecycle.storage-protection",
  run: (context) =>
    merge(
      merge(
        context.changes(PersistentVolumeClaim).pipe(map(keyOf)),
        context.changes(Pod).pipe(
          filter(({ type, object }) => type === "delete" || isFinished(object)),
          fanOut(({ object }) => byClaim(object)),
        ),
      ).pipe(workQueue(context), reconcile(context, PersistentVolumeClaim, releaseClaim)),
      context
        .changes(PersistentVolume)
        .pipe(map(keyOf), workQueue(context), reconcile(context, PersistentVolume, releaseVolume)),
    ),
};
