import { keyOfObject, type KubeObject, ObjectTables, withMetadata } from "@orrery/model";
import { concat, defer, filter, type Observable, Subject } from "rxjs";
import { type Attribution, type Change, type ChangeType, STALE_LIMIT } from "./change.ts";
import { ChangeLog, type Saved } from "./change-log.ts";
import type { Happening } from "./mark.ts";

interface Clock {
  now(): number;
}

/** The objects and the change log of all the clusters of a world. SQLite is the record; reads come from memory. */
export class Store {
  readonly #changes = new Subject<Change>();
  #version: number;
  #size: number;

  constructor(
    readonly clock: Clock,
    readonly log = new ChangeLog(),
    saved?: Saved,
  ) {
    this.#version = saved?.version ?? 0;
    this.#size = saved?.objects.length ?? 0;
  }

  /** The version of the latest change. */
  get version(): number {
    return this.#version;
  }

  /** How many objects exist. */
  get size(): number {
    return this.#size;
  }

  /** Emits each change as it is made. */
  get changes(): Observable<Change> {
    return this.#changes;
  }

  /** Notes in the log that this happens now, after the latest change. */
  mark(happening: Happening): void {
    this.log.appendMark(happening, { time: this.clock.now(), after: this.#version });
  }

  record(change: Change): void {
    this.#version = change.version;
    if (change.type !== "update") this.#size += change.type === "create" ? 1 : -1;
    this.log.append(change);
    this.#changes.next(change);
  }
}

function atVersion<T extends KubeObject>(draft: T, resourceVersion: string): T {
  const object = draft.metadata.resourceVersion === resourceVersion ? draft : withMetadata(draft, { resourceVersion });
  Object.freeze(object.metadata);
  return Object.freeze(object);
}

/** One cluster's part of the store. It checks nothing: that is the API server's job. */
export class ClusterStore {
  readonly objects = new ObjectTables();
  readonly #changes = new Subject<Change>();

  constructor(
    /** What all the clusters of the world share: the clock, the log and the count of versions. */
    readonly shared: Store,
    readonly cluster: string,
  ) {}

  /** Stores the object under the next resource version, and returns it with that. */
  write<T extends KubeObject>(type: ChangeType, resource: string, draft: T, by: Attribution): T {
    const version = this.shared.version + 1;
    const object = atVersion(draft, String(version));
    const key = keyOfObject(object);
    const table = this.objects.table({ resource });
    const old = table.get(key);
    table.set(key, type === "delete" ? undefined : object);

    const { writer, reason, cause, naming } = by;
    const time = this.shared.clock.now();
    const change = {
      version,
      time,
      cluster: this.cluster,
      type,
      resource,
      key,
      writer,
      reason,
      cause,
      naming,
      stale: by.stale?.length ? by.stale.slice(0, STALE_LIMIT) : undefined,
      object,
      old,
    };
    this.shared.record(change);
    this.#changes.next(change);
    return object;
  }

  /** Puts back a saved object. To those who follow the cluster it is new, as it is to a watcher that starts with a list. */
  restore(last: Change): void {
    this.objects.table(last).set(last.key, last.object);
    this.#changes.next({ ...last, type: "create", reason: "restored" });
  }

  /** Every change from now on. */
  get changes(): Observable<Change> {
    return this.#changes;
  }

  /** The changes to one resource after a version: first those in the log, then new ones as they are made. */
  watch(resource: string, after: number): Observable<Change> {
    const past = defer(() =>
      after < this.shared.version ? [...this.shared.log.read({ cluster: this.cluster, resource, after })] : [],
    );
    return concat(past, this.#changes.pipe(filter((change) => change.resource === resource && change.version > after)));
  }
}
