// A pod finds its storage again by name. The controller never deletes a claim: it gives it an owner to go with.
import { PersistentVolumeClaim, Pod, StatefulSet } from "@orrery/builtins";
import {
  ApiError,
  controllerReference,
  describeObject,
  equal,
  hasLabels,
  isDeleting,
  type Key,
  keyAt,
  keyOfObject,
  type OwnerReference,
  refersTo,
  withMetadata,
} from "@orrery/model";
import type { Naming } from "@orrery/naming";
import { attempt, type Context, fanOut, type Reconcile } from "@orrery/runtime";
import type { Observable } from "rxjs";
import { statefulSetClaim } from "../sites.ts";
import type { Identity } from "./identity.ts";
import { isWanted } from "./plan.ts";

/** What a claim is to be deleted with, by the retention policy. */
function ownerByPolicy(set: StatefulSet, pod: Pod, ordinal: number): StatefulSet | Pod | undefined {
  const { whenScaled, whenDeleted } = set.spec.persistentVolumeClaimRetentionPolicy ?? {};
  if (whenScaled === "Delete" && !isWanted(set, ordinal)) return pod;
  return whenDeleted === "Delete" ? set : undefined;
}

const pointsAtPod = (reference: OwnerReference, name: string): boolean =>
  refersTo(reference, Pod) && reference.name === name;

export class Claims {
  /** For each claim that is on its way out, or that the cache has yet to show, the set that waits for it. */
  readonly #awaitedBy = new Map<Key, Key>();

  constructor(readonly context: Context) {}

  /** The sets that were waiting for a claim which has now changed. */
  keys(): Observable<Key> {
    return this.context.changes(PersistentVolumeClaim).pipe(
      fanOut(({ key }) => {
        const set = this.#awaitedBy.get(key);
        this.#awaitedBy.delete(key);
        return set ? [set] : [];
      }),
    );
  }

  /** Whether a new pod must wait, because it would get a claim that is being deleted or is about to be. */
  areInTheWay(set: StatefulSet, identity: Identity): boolean {
    const goWithPods = set.spec.persistentVolumeClaimRetentionPolicy?.whenScaled === "Delete";
    const doomed = this.#existing(set, identity).find(
      (claim) =>
        isDeleting(claim) ||
        (goWithPods && claim.metadata.ownerReferences?.some((owner) => pointsAtPod(owner, identity.name))),
    );
    if (doomed) this.#awaitedBy.set(keyOfObject(doomed), keyOfObject(set));
    return doomed !== undefined;
  }

  /** The name of each claim of a new pod, by its template. */
  namesFor(set: StatefulSet, ordinal: number): Map<string, Naming> {
    return new Map(
      set.spec.volumeClaimTemplates?.map(({ metadata: { name: template } }) => [
        template,
        this.#nameFor(set, { template, set: set.metadata.name, ordinal }),
      ]),
    );
  }

  /** A claim that the set made under an earlier scheme has the pod's data, and so comes before a new one. */
  #nameFor(set: StatefulSet, inputs: typeof statefulSetClaim.example): Naming {
    const { context } = this;
    const isOurs = (name: string): boolean => {
      const claim = context.cache.get(PersistentVolumeClaim, keyAt({ namespace: set.metadata.namespace, name }));
      return claim !== undefined && hasLabels(set.spec.selector.matchLabels, claim.metadata.labels);
    };
    const former = context.formerNames(statefulSetClaim, set, inputs).find(({ metadata }) => isOurs(metadata.name));
    const [present] = context.candidates(statefulSetClaim, set, inputs);
    return former && !(present && isOurs(present.metadata.name)) ? former : context.name(statefulSetClaim, set, inputs);
  }

  /** A claim that has the name already is used as it is, whoever made it. */
  *createMissing(set: StatefulSet, { name: pod, claims }: Identity, namings?: Map<string, Naming>): Reconcile {
    const { api, cache } = this.context;
    const { namespace } = set.metadata;
    const goWithSet = set.spec.persistentVolumeClaimRetentionPolicy?.whenDeleted === "Delete";
    const ownerReferences = goWithSet ? [controllerReference(set)] : [];
    for (const { metadata, spec } of set.spec.volumeClaimTemplates ?? []) {
      const name = claims.get(metadata.name);
      if (!name || cache.get(PersistentVolumeClaim, keyAt({ namespace, name }))) continue;
      const labels = { ...metadata.labels, ...set.spec.selector.matchLabels };
      const draft = { metadata: { ...metadata, namespace, name, labels, ownerReferences }, spec };
      const because = `Pod ${pod} needs it`;
      const claim = yield* attempt(api.create(PersistentVolumeClaim, draft, because, namings?.get(metadata.name)));
      const user = `Pod ${pod} in StatefulSet ${set.metadata.name}`;
      if (!(claim instanceof ApiError)) {
        yield* api.record(set, "Normal", "SuccessfulCreate", `create Claim ${name} ${user} success`);
      } else if (claim.status.reason !== "AlreadyExists") {
        const message = `create Claim ${name} for ${user} failed error: ${claim.message}`;
        yield* api.record(set, "Warning", "FailedCreate", message);
        throw claim;
      }
    }
  }

  /** Gives the claims of a pod the owner that the retention policy calls for. Returns whether any had another. */
  *applyRetention(set: StatefulSet, pod: Pod, identity: Identity): Reconcile<boolean> {
    const isOurs = (reference: OwnerReference) =>
      pointsAtPod(reference, identity.name) ||
      (refersTo(reference, StatefulSet) && reference.name === set.metadata.name);
    const isStale = ({ uid }: OwnerReference) => uid !== set.metadata.uid && uid !== pod.metadata.uid;

    for (const name of identity.claims.values()) {
      const key = keyAt({ namespace: set.metadata.namespace, name });
      if (!this.context.cache.get(PersistentVolumeClaim, key)) this.#awaitedBy.set(key, keyOfObject(set));
    }

    let hasChanged = false;
    for (const claim of this.#existing(set, identity)) {
      const { ownerReferences: before = [] } = claim.metadata;
      // One that belongs to an earlier set or pod of the same name is the garbage collector's.
      if (before.filter(isOurs).some(isStale)) continue;
      const others = before.filter((reference) => !isOurs(reference));
      const owner = others.some(({ controller }) => controller) ? undefined : ownerByPolicy(set, pod, identity.ordinal);
      const ours = owner ? [controllerReference(owner)] : [];
      if (equal(ours, before.filter(isOurs))) continue;
      const because = owner ? `it is to be deleted with ${describeObject(owner)}` : "it is to be retained";
      const next = withMetadata(claim, { ownerReferences: [...others, ...ours] });
      yield* this.context.api.update(PersistentVolumeClaim, next, because);
      hasChanged = true;
    }
    return hasChanged;
  }

  #existing({ metadata: { namespace } }: StatefulSet, { claims }: Identity): PersistentVolumeClaim[] {
    const { cache } = this.context;
    return [...claims.values()].flatMap((name) => cache.get(PersistentVolumeClaim, keyAt({ namespace, name })) ?? []);
  }
}
