import type { Kernel } from "@orrery/kernel";
import { ObjectTables } from "@orrery/model";
import type { Change, ClusterStore } from "@orrery/store";
import { Subject, type Subscriber, type Subscription } from "rxjs";

/** The way of changes from the store to the caches of a world. */
export class Arrivals {
  /** Made, and not yet in their cluster's cache. */
  readonly underway = new Set<Change>();
  /** Emits a change just before its cache gets it. */
  readonly next = new Subject<Change>();
  /** Emits once the watches have been told of it. */
  readonly done = new Subject<void>();
}

export interface Watch {
  /** Without one, it is of all. */
  readonly resource: string | undefined;
  readonly subscriber: Subscriber<Change>;
  readonly view: { tell(subscriber: Subscriber<Change>, change: Change): void };
}

/**
 * What controllers know of a cluster. It learns of each change in a task of its own, after the write has returned.
 * As in the real controller manager, the controllers of a cluster share one. Each looks at it through a `View`.
 */
export class Cache {
  readonly objects = new ObjectTables();
  /** By resource. A list is replaced and never changed, so a watch that begins during a delivery is no part of it. */
  readonly #watches = new Map<string | undefined, readonly Watch[]>();
  readonly #following: Subscription;

  constructor(
    readonly store: ClusterStore,
    readonly kernel: Kernel,
    readonly arrivals: Arrivals,
  ) {
    this.#following = store.changes.subscribe((change) => {
      arrivals.underway.add(change);
      kernel.deliver(() => this.#receive(change), { change: change.version, depth: kernel.cause.depth + 1 }, change);
    });
  }

  add(watch: Watch): void {
    if (this.#following.closed) watch.subscriber.complete();
    else this.#watches.set(watch.resource, [...this.#watchesOf(watch.resource), watch]);
  }

  remove(watch: Watch): void {
    const others = this.#watchesOf(watch.resource).filter((each) => each !== watch);
    this.#watches.set(watch.resource, others);
  }

  /** Ends every watch, for a cluster that is taken away. */
  close(): void {
    this.#following.unsubscribe();
    for (const { subscriber } of [...this.#watches.values()].flat()) subscriber.complete();
  }

  #watchesOf(resource: string | undefined): readonly Watch[] {
    return this.#watches.get(resource) ?? [];
  }

  #receive(change: Change): void {
    const { underway, next, done } = this.arrivals;
    underway.delete(change);
    if (next.observed) next.next(change);
    this.objects.table(change).set(change.key, change.type === "delete" ? undefined : change.object);
    for (const { view, subscriber } of this.#watchesOf(change.resource)) view.tell(subscriber, change);
    for (const { view, subscriber } of this.#watchesOf(undefined)) view.tell(subscriber, change);
    if (done.observed) done.next();
  }
}
