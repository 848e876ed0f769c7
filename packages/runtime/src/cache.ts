import type { Kernel } from "@orrery/kernel";
import { type Kind, ObjectTables } from "@orrery/model";
import type { Change, ClusterStore } from "@orrery/store";
import { type Observable, Subject, type Subscription } from "rxjs";

/** The way of changes from the store to the caches of a world. */
export class Arrivals {
  /** Made, and not yet in their cluster's cache. */
  readonly underway = new Set<Change>();
  /** Emits a change just before its cache gets it. */
  readonly next = new Subject<Change>();
  /** Emits once the watches have been told of it. */
  readonly done = new Subject<void>();
}

/**
 * What controllers know of a cluster. It learns of each change in a task of its own, after the write has returned.
 * As in the real controller manager, the controllers of a cluster share one. Each looks at it through a `View`.
 */
export class Cache {
  readonly objects = new ObjectTables();
  readonly #ofResource = new Map<string, Subject<Change>>();
  readonly #ofAll = new Subject<Change>();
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

  /** The changes to one kind, or to all, from now on. */
  changes(kind?: Kind): Observable<Change> {
    if (!kind) return this.#ofAll;
    let subject = this.#ofResource.get(kind.resource);
    if (!subject) this.#ofResource.set(kind.resource, (subject = new Subject()));
    return subject;
  }

  /** Ends every watch, for a cluster that is taken away. */
  close(): void {
    this.#following.unsubscribe();
    for (const subject of [...this.#ofResource.values(), this.#ofAll]) subject.complete();
  }

  #receive(change: Change): void {
    const { underway, next, done } = this.arrivals;
    underway.delete(change);
    if (next.observed) next.next(change);
    this.objects.table(change).set(change.key, change.type === "delete" ? undefined : change.object);
    this.#ofResource.get(change.resource)?.next(change);
    this.#ofAll.next(change);
    if (done.observed) done.next();
  }
}
