import type { Kernel } from "@orrery/kernel";
import { type Kind, type KubeObject, ObjectTables } from "@orrery/model";
import type { Change, ClusterStore } from "@orrery/store";
import { type Observable, Subject } from "rxjs";

/**
 * What controllers know of a cluster. It learns of each change in a task of its own, after the write has returned.
 * As in the real controller manager, the controllers of a cluster share one.
 */
export class Cache {
  readonly objects = new ObjectTables();
  readonly #ofResource = new Map<string, Subject<Change>>();
  readonly #ofAll = new Subject<Change>();

  constructor(store: ClusterStore, kernel: Kernel) {
    store.changes.subscribe((change) => {
      kernel.deliver(() => this.#receive(change), { change: change.version, depth: kernel.cause.depth + 1 });
    });
  }

  changes<T extends KubeObject>(kind?: Kind<T>): Observable<Change<T>> {
    return (kind ? this.#subject(kind.resource) : this.#ofAll) as Observable<Change> as Observable<Change<T>>;
  }

  #subject(resource: string): Subject<Change> {
    let subject = this.#ofResource.get(resource);
    if (!subject) this.#ofResource.set(resource, (subject = new Subject()));
    return subject;
  }

  #receive(change: Change): void {
    this.objects.table(change).set(change.key, change.type === "delete" ? undefined : change.object);
    this.#ofResource.get(change.resource)?.next(change);
    this.#ofAll.next(change);
  }
}
