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

/** The name that a site gave, or nothing if it gave only a prefix. */
export const wholeName = ({ metadata }: Naming): string => ("name" in metadata ? metadata.name : "");

export interface PodOrder {
  readonly template: PodTemplateSpec;
  readonly naming: Naming;
  /** For a pod that has a whole name, and carries a prefix all the same. */
  readonly generateName?: string;
  /** Makes what must exist before the pod does. If it is refused, so is the pod. */
  readonly prepare?: () => Reconcile;
}

/** A create or a delete that has been tried, with the refusal if there was one. */
export interface Attempt {
  readonly verb: "create" | "delete";
  readonly owner: KubeObject;
  /** The pod's name. Empty if the API server was to choose it, and refused. */
  readonly pod: string;
  readonly refusal?: ApiError;
}

const WORDS = {
  create: { reason: "Create", done: "Created", doing: "creating" },
  delete: { reason: "Delete", done: "Deleted", doing: "deleting" },
};

export const usualMessage = ({ verb, pod, refusal }: Attempt): string =>
  refusal ? `Error ${WORDS[verb].doing}: ${refusal.message}` : `${WORDS[verb].done} pod: ${pod}`;

/** What every controller of pods does in the same way. They differ in one thing only: which pods should exist. */
export class PodFactory<Owner extends KubeObject> {
  readonly #expectations: Expectations;

  constructor(
    readonly context: Context,
    readonly ownership: Ownership<Owner, Pod>,
    /** The message of the Event for an attempt, or undefined for no Event. */
    readonly messageOf: (attempt: Attempt) => string | undefined = usualMessage,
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
    this.#expectations.expect(owner, { creates: orders.length });
    const { succeeded, error } = yield* slowStart(orders, (order) => this.#createOne(owner, order, because));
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
        yield* this.#report({ verb: "delete", owner, pod: pod.metadata.name });
        continue;
      }
      this.#expectations.writeOffDelete(owner, pod);
      if (refusal.status.reason === "NotFound") continue;
      yield* this.#report({ verb: "delete", owner, pod: pod.metadata.name, refusal });
      error ??= refusal;
    }
    return { deleted, error };
  }

  *#createOne(owner: Owner, { template, naming, generateName, prepare }: PodOrder, because: string): Reconcile {
    const { labels, annotations, finalizers } = template.metadata;
    const { namespace } = owner.metadata;
    const ownerReferences = [controllerReference(owner)];
    const metadata = {
      ...(generateName && { generateName }),
      namespace,
      labels,
      annotations,
      finalizers,
      ownerReferences,
    };
    try {
      if (prepare) yield* prepare();
      const pod = yield* this.context.api.create(Pod, { metadata, spec: template.spec }, because, naming);
      yield* this.#report({ verb: "create", owner, pod: pod.metadata.name });
    } catch (refusal) {
      if (refusal instanceof ApiError && !isNamespaceGoing(refusal))
        yield* this.#report({ verb: "create", owner, pod: wholeName(naming), refusal });
      throw refusal;
    }
  }

  *#report(tried: Attempt): Reconcile {
    const message = this.messageOf(tried);
    const [type, outcome] = tried.refusal ? (["Warning", "Failed"] as const) : (["Normal", "Successful"] as const);
    if (message) yield* this.context.api.record(tried.owner, type, outcome + WORDS[tried.verb].reason, message);
  }
}
