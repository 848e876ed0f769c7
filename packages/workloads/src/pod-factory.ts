import { Pod, type PodTemplateSpec } from "@orrery/builtins";
import { ApiError, controllerReference, type Key, type KubeObject } from "@orrery/model";
import type { Naming } from "@orrery/naming";
import {
  adoptersOf,
  attempt,
  claim,
  type Context,
  Expectations,
  keyOf,
  ownerKeys,
  type Ownership,
  type Reconcile,
  slowStart,
} from "@orrery/runtime";
import { map, merge, mergeMap, type Observable } from "rxjs";

/** The most pods that one reconcile creates or deletes. The rest follow when these have been seen. */
export const BURST = 500;

/** A create was refused because the namespace is being deleted. So is the owner, then: there is nothing to report. */
export const isNamespaceGoing = ({ status }: ApiError): boolean =>
  status.details?.causes?.[0]?.reason === "NamespaceTerminating";

export interface PodOrder {
  readonly template: PodTemplateSpec;
  readonly naming: Naming;
}

/** What every controller of pods does in the same way. They differ in one thing only: which pods should exist. */
export class PodFactory<Owner extends KubeObject> {
  readonly #expectations: Expectations;

  constructor(
    readonly context: Context,
    readonly ownership: Ownership<Owner, Pod>,
  ) {
    this.#expectations = new Expectations(context);
  }

  /** The owners that need a look: one that changed, one whose pod changed, and one that an orphan might belong to. */
  keys(): Observable<Key> {
    const { context, ownership } = this;
    const [owners, adopters] = [ownerKeys(ownership.owner), adoptersOf(ownership, context.cache)];
    return merge(
      context.changes(ownership.owner).pipe(map(keyOf)),
      context.changes(Pod).pipe(
        mergeMap((change) => {
          this.#expectations.observe(change);
          return [...owners(change), ...adopters(change)];
        }),
      ),
    );
  }

  claim(owner: Owner, isWanted?: (pod: Pod) => boolean): Reconcile<Pod[]> {
    return claim(this.ownership, owner, this.context, isWanted);
  }

  /** Whether the cache shows all our creates and deletes. Ask before reading pods from it, or the answer may be newer. */
  *hasCaughtUp(owner: Owner): Reconcile<boolean> {
    const deadline = this.#expectations.unmetUntil(owner);
    if (deadline !== undefined) yield* this.context.api.wakeAt(deadline);
    return deadline === undefined;
  }

  /** Returns how many were created, and the first refusal. */
  *create(
    owner: Owner,
    orders: readonly PodOrder[],
    because: string,
  ): Reconcile<{ created: number; error?: ApiError }> {
    const { api } = this.context;
    const { namespace } = owner.metadata;
    const ownerReferences = [controllerReference(owner)];

    function* createOne({ template: { metadata, spec }, naming }: PodOrder): Reconcile {
      const { labels, annotations, finalizers } = metadata;
      const draft = { metadata: { namespace, labels, annotations, finalizers, ownerReferences }, spec };
      const pod = yield* attempt(api.create(Pod, draft, because, naming));
      if (!(pod instanceof ApiError)) {
        return yield* api.record(owner, "Normal", "SuccessfulCreate", `Created pod: ${pod.metadata.name}`);
      }
      if (!isNamespaceGoing(pod)) yield* api.record(owner, "Warning", "FailedCreate", `Error creating: ${pod.message}`);
      throw pod;
    }

    this.#expectations.expect(owner, { creates: orders.length });
    const { succeeded, error } = yield* slowStart(orders, createOne);
    this.#expectations.writeOffCreates(owner, orders.length - succeeded);
    return { created: succeeded, error: error && isNamespaceGoing(error) ? undefined : error };
  }

  /** Returns the pods that are going, and the first refusal. */
  *delete(owner: Owner, pods: readonly Pod[], because: string): Reconcile<{ deleted: Pod[]; error?: ApiError }> {
    const { api } = this.context;
    const deleted: Pod[] = [];
    let error: ApiError | undefined;
    this.#expectations.expect(owner, { deletes: pods });
    for (const pod of pods) {
      const refusal = yield* attempt(api.delete(Pod, pod, because));
      if (!refusal || refusal.status.reason === "NotFound") deleted.push(pod);
      if (!refusal) {
        yield* api.record(owner, "Normal", "SuccessfulDelete", `Deleted pod: ${pod.metadata.name}`);
        continue;
      }
      this.#expectations.writeOffDelete(owner, pod);
      if (refusal.status.reason === "NotFound") continue;
      yield* api.record(owner, "Warning", "FailedDelete", `Error deleting: ${refusal.message}`);
      error ??= refusal;
    }
    return { deleted, error };
  }
}
