import type { Address, Index, Key, Kind, KubeObject, TemplateMeta } from "@orrery/model";
import type { Observable } from "rxjs";
import type { Draft } from "./client-node.ts";
import type { NameSite, Naming } from "./names.ts";
import type { Settings } from "./settings.ts";

/** One event of a watch, and one entry of the log. */
export interface Change<T extends KubeObject = KubeObject> {
  readonly type: "create" | "update" | "delete";
  readonly key: Key;
  /** After the change. For a delete, the object's last state. */
  readonly object: T;
  /** Before an update. */
  readonly old?: T;
}

/** A request, as data. Only `Api` makes them. */
interface Effect {
  readonly verb: string;
}

/** A step of a controller. It yields effects, and gets back each one's result, or has its ApiError thrown in. */
export type Reconcile<Result = void> = Generator<Effect, Result, unknown>;

export interface Reader {
  get<T extends KubeObject>(kind: Kind<T>, key: Key): T | undefined;
  /** Of all namespaces. */
  all<T extends KubeObject>(kind: Kind<T>): T[];
  /** The objects for which `index` gives `term`. An index is built once for each function, so declare it once. */
  lookup<T extends KubeObject>(kind: Kind<T>, index: Index<T>, term: string): T[];
}

type Given<T> = NoInfer<Draft<T>>;

/** Nothing happens until a reconcile yields it: `yield* api.delete(Pod, pod, "why")`. `because` goes into the log. */
interface Api {
  /** Reads from the API server, past the cache. */
  get<T extends KubeObject>(kind: Kind<T>, address: Address): Reconcile<T | undefined>;
  create<T extends KubeObject>(kind: Kind<T>, object: Given<T>, because: string, naming?: Naming): Reconcile<T>;
  /** Fails with a conflict if the object has changed since it was read. */
  update<T extends KubeObject>(kind: Kind<T>, object: Given<T>, because: string): Reconcile<T>;
  /** Likewise. */
  updateStatus<T extends KubeObject>(
    kind: Kind<T>,
    object: Given<T>,
    status: Given<T["status"]>,
    because: string,
  ): Reconcile<T>;
  /** Merges in labels, annotations, finalizers or owners, whatever else has changed meanwhile. */
  patchMetadata<T extends KubeObject>(
    kind: Kind<T>,
    object: Given<T>,
    changes: Pick<TemplateMeta, "finalizers" | "ownerReferences"> & {
      readonly [Field in "labels" | "annotations"]?: Readonly<Record<string, string | null>>;
    },
    because: string,
  ): Reconcile<T>;
  removeFinalizer<T extends KubeObject>(kind: Kind<T>, object: Given<T>, finalizer: string, because: string): Reconcile;
  /** Deletes this very object, not a later one of the same name. */
  delete<T extends KubeObject>(kind: Kind<T>, object: Given<T>, because: string): Reconcile;
  /** Records an Event. That never fails. */
  record(about: KubeObject, type: "Normal" | "Warning", reason: string, message: string): Reconcile;
  /** Asks for another reconcile of this key at a time. The next reconcile, whatever starts it, must ask again. */
  wakeAt(time: number): Reconcile;
}

/** All that a controller has of its cluster. */
export interface Context {
  /** The cluster as the controller's watches have shown it so far, which need not be how it is. */
  readonly cache: Reader;
  readonly api: Api;
  readonly settings: Settings;
  /** A create for each cached object of the kind, and then their changes. The cache has each by then. */
  changes<T extends KubeObject>(kind: Kind<T>): Observable<Change<T>>;
  /** Virtual time, in milliseconds since 1970. */
  now(): number;
  /** Random values that follow from the seed, the cluster and the key. Ask anew for each draw. */
  random(key: string): { uuid(): string; text(alphabet: string, length: number): string };
  /** Asks a site for a name on behalf of `source`, to be given to `api.create`. */
  name<Inputs extends Readonly<Record<string, unknown>>>(
    site: NameSite<Inputs>,
    source: KubeObject,
    inputs: Inputs,
    collisionCount?: number,
  ): Naming;
}
