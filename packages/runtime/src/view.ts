import { type Index, type Key, keyOfObject, type Kind, type KubeObject, ObjectTable, type Reader } from "@orrery/model";
import type { Change } from "@orrery/store";
import { Observable, type Subscriber } from "rxjs";
import type { Cache, Watch } from "./cache.ts";
import type { Lags } from "./faults/lags.ts";
import type { Connection } from "./faults/scope.ts";

/** A controller's own copy of a table that lags. */
interface Copy {
  readonly table: ObjectTable;
  /** How many changes the shared table is ahead. */
  lacks: number;
}

/** A cluster's cache as one controller sees it: the shared tables, but for the kinds that lag. */
export class View implements Reader {
  readonly #watches = new Set<Watch>();
  /** The shared tables that the controller has read, by resource. */
  readonly #read = new Map<string, ObjectTable>();
  readonly #copies = new Map<string, Copy>();

  constructor(
    readonly shared: Cache,
    readonly connection: Connection,
    readonly lags: Lags,
  ) {}

  get<T extends KubeObject>(kind: Kind<T>, key: Key): T | undefined {
    return this.#reading(kind).get(key);
  }

  all<T extends KubeObject>(kind: Kind<T>): T[] {
    return this.#reading(kind).all();
  }

  lookup<T extends KubeObject>(kind: Kind<T>, index: Index<T>, term: string): T[] {
    return this.#reading(kind).lookup(index, term);
  }

  resourcesInUse(): string[] {
    const resources = this.shared.objects.resourcesInUse();
    if (this.#copies.size === 0) return resources;
    return [...new Set([...resources, ...this.#copies.keys()])].filter((resource) => this.#table(resource).size > 0);
  }

  /** As an informer does, it first tells of every object that it has, as if that had just been created. */
  changes<T extends KubeObject>(kind?: Kind<T>): Observable<Change<T>> {
    return new Observable<Change>((subscriber) => {
      const listed = kind ? this.#listed(kind.resource) : this.resourcesInUse().flatMap((each) => this.#listed(each));
      for (const change of listed) subscriber.next(change);
      const watch = { resource: kind?.resource, subscriber, view: this };
      this.#watches.add(watch);
      this.shared.add(watch);
      return () => {
        this.#watches.delete(watch);
        this.shared.remove(watch);
      };
    }) as Observable<Change<T>>;
  }

  /** The shared cache has got a change. */
  tell(subscriber: Subscriber<Change>, change: Change): void {
    if (this.#copies.size > 0 && this.#copies.has(change.resource)) this.lags.notice(this.connection, change.resource);
    else subscriber.next(change);
  }

  /** Whether the controller watches a resource, or has read it. */
  uses(resource: string): boolean {
    return this.#read.has(resource) || [...this.#watches].some((watch) => (watch.resource ?? resource) === resource);
  }

  /** Whether changes to a resource reach the controller by `withhold` and `show`, and not straight from the cache. */
  isDetached(resource: string): boolean {
    return this.#copies.has(resource);
  }

  /** Keeps a change out of sight, whether the shared table is about to get it or has just got it. */
  withhold({ resource, key, old }: Change, isCached: boolean): void {
    let copy = this.#copies.get(resource);
    if (!copy) {
      copy = { table: new ObjectTable(), lacks: 0 };
      for (const object of this.#table(resource).all()) copy.table.set(keyOfObject(object), object);
      this.#copies.set(resource, copy);
    }
    copy.lacks++;
    if (isCached) copy.table.set(key, old);
  }

  /** Lets the controller have a change that was withheld. */
  show(change: Change): void {
    const { resource, key, type, object } = change;
    const copy = this.#copies.get(resource);
    if (!copy) return;
    copy.table.set(key, type === "delete" ? undefined : object);
    copy.lacks--;
    // A watch that begins meanwhile has the change in its list.
    for (const watch of Array.from(this.#watches)) {
      if ((watch.resource ?? resource) === resource) watch.subscriber.next(change);
    }
    this.rejoin();
  }

  /** Goes back to the shared tables wherever a copy has caught up and lags no more. */
  rejoin(): void {
    for (const [resource, { lacks }] of this.#copies) {
      if (lacks === 0 && this.lags.delayOf(this.connection, resource) === 0) this.#copies.delete(resource);
    }
  }

  #table(resource: string): ObjectTable {
    return this.#copies.get(resource)?.table ?? this.shared.objects.table({ resource });
  }

  #reading<T extends KubeObject>({ resource }: Kind<T>): ObjectTable<T> {
    let shared = this.#read.get(resource);
    if (!shared) this.#read.set(resource, (shared = this.shared.objects.table({ resource })));
    const copy = this.#copies.size === 0 ? undefined : this.#copies.get(resource);
    if (copy && copy.lacks > 0) this.lags.notice(this.connection, resource);
    return (copy?.table ?? shared) as unknown as ObjectTable<T>;
  }

  #listed(resource: string): Change[] {
    const { cluster } = this.connection;
    const listing = { type: "create", cluster, resource, writer: "", reason: "listed" } as const;
    const time = this.shared.kernel.now();
    return this.#table(resource)
      .all()
      .map((object) => {
        const version = Number(object.metadata.resourceVersion);
        return { ...listing, version, time, key: keyOfObject(object), object };
      });
  }
}
