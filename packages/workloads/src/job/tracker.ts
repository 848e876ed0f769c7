import { Job, Pod } from "@orrery/builtins";
import { byController, controllerOf, hasFinalizer, keyAt, keyOfObject } from "@orrery/model";
import { type Context, fanOut, type Outcome, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable, tap } from "rxjs";
import { isJobFinished } from "./conditions.ts";
import { TRACKING_FINALIZER } from "./pods.ts";

/** Looks after the finalizer that keeps a pod in place until its Job has counted it. */
export class Tracker {
  /** The uids of pods whose finalizer we have removed, until the cache shows that. Else they would count twice. */
  readonly #released = new Set<string>();

  constructor(readonly context: Context) {}

  holds(pod: Pod): boolean {
    return hasFinalizer(pod, TRACKING_FINALIZER) && !this.#released.has(pod.metadata.uid);
  }

  *release(pods: readonly Pod[], because: string): Reconcile {
    for (const pod of pods.filter((each) => this.holds(each))) {
      yield* this.context.api.removeFinalizer(Pod, pod, TRACKING_FINALIZER, because);
      this.#released.add(pod.metadata.uid);
    }
  }

  /** Releases the pods that no Job will ever count, which the finalizer would keep for ever. */
  releaseAbandoned(): Observable<Outcome> {
    const { context } = this;
    const changedPods = context.changes(Pod).pipe(
      tap(({ type, object }) => {
        if (type === "delete" || !hasFinalizer(object, TRACKING_FINALIZER)) this.#released.delete(object.metadata.uid);
      }),
      map(({ object }) => object),
    );
    const podsOfEndedJobs = context.changes(Job).pipe(
      filter(({ type, object }) => type === "delete" || isJobFinished(object)),
      fanOut(({ object }) => context.cache.lookup(Pod, byController, object.metadata.uid)),
    );
    return merge(changedPods, podsOfEndedJobs).pipe(
      filter((pod) => this.#isAbandoned(pod)),
      map(keyOfObject),
      workQueue(context),
      reconcile(context, Pod, (pod) => this.release(this.#isAbandoned(pod) ? [pod] : [], "no Job is left to count it")),
    );
  }

  #isAbandoned(pod: Pod): boolean {
    if (!this.holds(pod)) return false;
    const owner = controllerOf(pod);
    if (!owner) return true;
    if (owner.kind !== Job.kind) return false;
    const job = this.context.cache.get(Job, keyAt({ namespace: pod.metadata.namespace, name: owner.name }));
    return job?.metadata.uid !== owner.uid || isJobFinished(job);
  }
}
