import type { Kernel } from "@orrery/kernel";
import { keyOfObject, type Kind, type KubeObject, ObjectTables } from "@orrery/model";
import type { Change, ClusterStore } from "@orrery/store";
import { Observable, Subject, type Subscription } from "rxjs";

/**
 * What controllers know of a cluster. It learns of each change in a task of its own, after the write has returned.
 * As in the real controller manager, the controllers of a cluster share one.
 */
export class Cache {
  readonly objects = new ObjectTables();
  readonly #ofResource = new Map<string, Subject<Change>>();
  readonly #ofAll = new Subject<Change>();
  readonly #following: Subscription;

  constructor(
    readonly store: ClusterStore,
    readonly kernel: Kernel,
  ) {
    this.#following = store.changes.subscribe((change) => {
      kernel.deliver(() => this.#receive(change), { change: change.version, depth: kernel.cause.depth + 1 }, change);
    });
  }

  /** As an informer does, it first tells of every object that it has, as if that had just been created. */
  changes<T extends KubeObject>(kind?: Kind<T>): Observable<Change<T>> {
    return new Observable<Change>((subscriber) => {
      const resources = kind ? [kind.resource] : this.objects.resourcesInUse();
      for (const change of resources.flatMap((resource) => this.#listed(resource))) subscriber.next(change);
      return (kind ? this.#subject(kind.resource) : this.#ofAll).subscribe(subscriber);
    }) as Observable<Change<T>>;
  }

  /** Ends every watch, for a cluster that is taken away. */
  close(): void {
    this.#following.unsubscribe();
    for (const subject of [...this.#ofResource.values(), this.#ofAll]) subject.complete();
  }

  #listed(resource: string): Change[] {
    const listing = { type: "create", cluster: this.store.cluster, resource, writer: "", reason: "listed" } as const;
    const time = this.kernel.now();
    const objects = this.objects.table({ resource }).all();
    return objects.map((object) => {
      const version = Number(object.metadata.resourceVersion);
      return { ...listing, version, time, key: keyOfObject(object), object };
    });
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
