import { ApiError, type Key, type KubeObject } from "@orrery/model";
import {
  adoptersOf,
  attempt,
  claim,
  type Context,
  Expectations,
  fanOut,
  keyOf,
  ownerKeys,
  type Ownership,
  type Reconcile,
  slowStart,
} from "@orrery/runtime";
import { map, merge, type Observable } from "rxjs";

/** A create was refused because the namespace is being deleted. So is the owner, then: there is nothing to report. */
export const isNamespaceGoing = ({ status }: ApiError): boolean =>
  status.details?.causes?.[0]?.reason === "NamespaceTerminating";

export interface ChildOrder<Child> {
  /** Its name, if that is known before it is made. */
  readonly name?: string;
  readonly make: () => Reconcile<Child>;
}

/** A create or a delete that has been tried, with the refusal if there was one. */
export interface Attempt {
  readonly verb: "create" | "delete";
  readonly owner: KubeObject;
  /** The child's name. Empty if the API server was to choose it, and refused. */
  readonly child: string;
  readonly refusal?: ApiError;
}

const WORDS = {
  create: { reason: "Create", done: "Created", doing: "creating" },
  delete: { reason: "Delete", done: "Deleted", doing: "deleting" },
};

export const usualMessage = ({ verb, child, refusal }: Attempt): string =>
  refusal ? `Error ${WORDS[verb].doing}: ${refusal.message}` : `${WORDS[verb].done} pod: ${child}`;

/** What every controller of replicas does in the same way. They differ in which children should exist, and how one is made. */
export class ChildFactory<Owner extends KubeObject, Child extends KubeObject> {
  readonly #expectations: Expectations;

  constructor(
    readonly context: Context,
    readonly ownership: Ownership<Owner, Child>,
    /** The message of the Event for an attempt, or undefined for no Event. */
    readonly messageOf: (attempt: Attempt) => string | undefined = usualMessage,
  ) {
    this.#expectations = new Expectations(context);
  }

  /** The owners that need a look: one that changed, one whose child changed, and one that an orphan might belong to. */
  keys(): Observable<Key> {
    const { context, ownership } = this;
    const [owners, adopters] = [ownerKeys(ownership.owner), adoptersOf(ownership, context.cache)];
    return merge(
      context.changes(ownership.owner).pipe(map(keyOf)),
      context.changes(ownership.child).pipe(
        fanOut((change) => {
          this.#expectations.observe(change);
          return [...owners(change), ...adopters(change)];
        }),
      ),
    );
  }

  claim(owner: Owner, isWanted?: (child: Child) => boolean): Reconcile<Child[]> {
    return claim(this.ownership, owner, this.context, isWanted);
  }

  /** Whether the cache shows all our creates and deletes. Ask before reading children from it, or the answer may be newer. */
  *hasCaughtUp(owner: Owner): Reconcile<boolean> {
    const deadline = this.#expectations.unmetUntil(owner);
    if (deadline !== undefined) yield* this.context.api.wakeAt(deadline);
    return deadline === undefined;
  }

  /** Returns how many were created, and the first refusal. */
  *make(owner: Owner, orders: readonly ChildOrder<Child>[]): Reconcile<{ created: number; error?: ApiError }> {
    this.#expectations.expect(owner, { creates: orders.length });
    const { succeeded, error } = yield* slowStart(orders, (order) => this.#makeOne(owner, order));
    this.#expectations.writeOffCreates(owner, orders.length - succeeded);
    return { created: succeeded, error: error && isNamespaceGoing(error) ? undefined : error };
  }

  /** Returns the children that are going, and the first refusal. */
  *delete(
    owner: Owner,
    children: readonly Child[],
    because: string,
  ): Reconcile<{ deleted: Child[]; error?: ApiError }> {
    const { api } = this.context;
    const deleted: Child[] = [];
    let error: ApiError | undefined;
    this.#expectations.expect(owner, { deletes: children });
    for (const child of children) {
      const refusal = yield* attempt(api.delete(this.ownership.child, child, because));
      // A refused delete brings no event to wait for.
      if (refusal) this.#expectations.writeOffDelete(owner, child);
      if (refusal?.status.reason === "NotFound") {
        deleted.push(child);
        continue;
      }
      yield* this.#report({ verb: "delete", owner, child: child.metadata.name, refusal: refusal || undefined });
      if (refusal) error ??= refusal;
      else deleted.push(child);
    }
    return { deleted, error };
  }

  *#makeOne(owner: Owner, { name = "", make }: ChildOrder<Child>): Reconcile {
    try {
      const child = yield* make();
      yield* this.#report({ verb: "create", owner, child: child.metadata.name });
    } catch (refusal) {
      if (refusal instanceof ApiError && !isNamespaceGoing(refusal))
        yield* this.#report({ verb: "create", owner, child: name, refusal });
      throw refusal;
    }
  }

  *#report(tried: Attempt): Reconcile {
    const message = this.messageOf(tried);
    const [type, outcome] = tried.refusal ? (["Warning", "Failed"] as const) : (["Normal", "Successful"] as const);
    if (message) yield* this.context.api.record(tried.owner, type, outcome + WORDS[tried.verb].reason, message);
  }
}
