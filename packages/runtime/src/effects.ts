import type { DeleteOptions } from "@orrery/apiserver";
import { type Address, ApiError, type Draft, type Kind, type KubeObject } from "@orrery/model";
import type { Naming } from "@orrery/naming";
import type { Patch } from "@orrery/schema";
import type { ClusterSpec } from "./extension.ts";
import type { Report } from "./report-history.ts";

interface Aimed {
  readonly cluster: string;
  readonly kind: Kind;
  readonly address: Address;
  /** The reason in words, for the log: "wants 3, sees 1". */
  readonly because: string;
  readonly subresource?: string;
}

/** A call to an API server, as data. Each is one kernel task, so that anything may happen between two of them. */
export type Request =
  | (Omit<Aimed, "because"> & { readonly verb: "get" })
  | (Omit<Aimed, "because" | "address"> & { readonly verb: "list"; readonly namespace: string | undefined })
  | (Omit<Aimed, "address"> & { readonly verb: "create"; readonly body: Draft<KubeObject>; readonly naming?: Naming })
  | (Aimed & { readonly verb: "update"; readonly body: KubeObject })
  | (Aimed & { readonly verb: "patch"; readonly patch: Patch })
  | (Aimed & { readonly verb: "delete"; readonly options: DeleteOptions })
  | (Aimed & { readonly verb: "post"; readonly subresource: string; readonly body: unknown })
  | { readonly verb: "record"; readonly cluster: string; readonly report: Report }
  | { readonly verb: "start"; readonly spec: ClusterSpec }
  | { readonly verb: "stop"; readonly name: string; readonly because: string };

export const isRead = ({ verb }: Request): boolean => verb === "get" || verb === "list";

export type Effect = Request | { readonly verb: "wake"; readonly at: number } | { readonly verb: "give way" };

/** A step of a controller. It yields effects, and gets back each one's result, or has its error thrown in. */
export type Reconcile<Result = void> = Generator<Effect, Result, unknown>;

function* ask<Result>(effect: Effect): Reconcile<Result> {
  return (yield effect) as Result;
}

/** Runs a step, and returns the API server's refusal rather than throwing it. */
export function* attempt<Result>(step: Reconcile<Result>): Reconcile<Result | ApiError> {
  try {
    return yield* step;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}

/** Runs a step for which one kind of refusal, such as `NotFound` on a delete, is as good as success. */
export function* tolerating<Result>(reason: string, step: Reconcile<Result>): Reconcile<Result | undefined> {
  const result = yield* attempt(step);
  if (!(result instanceof ApiError)) return result;
  if (result.status.reason !== reason) throw result;
  return undefined;
}

/** The effects on one cluster. Nothing happens until a reconcile yields one: `yield* api.delete(Pod, pod, "...")`. */
export class Api {
  constructor(readonly cluster: string) {}

  /** Reads from the API server, past the cache. */
  get<T extends KubeObject>(kind: Kind<T>, address: Address): Reconcile<T | undefined> {
    return ask({ verb: "get", cluster: this.cluster, kind, address });
  }

  /** Likewise, all that a namespace has of a kind. */
  list<T extends KubeObject>(kind: Kind<T>, namespace: string | undefined): Reconcile<T[]> {
    return ask({ verb: "list", cluster: this.cluster, kind, namespace });
  }

  create<T extends KubeObject>(kind: Kind<T>, draft: Draft<T>, because: string, naming?: Naming): Reconcile<T> {
    return ask({ verb: "create", cluster: this.cluster, kind, body: draft as Draft<KubeObject>, because, naming });
  }

  /** Fails with a conflict if the object has changed since it was read. */
  update<T extends KubeObject>(kind: Kind<T>, body: T, because: string, subresource?: string): Reconcile<T> {
    return ask({ verb: "update", cluster: this.cluster, kind, address: body.metadata, body, because, subresource });
  }

  updateStatus<T extends KubeObject>(kind: Kind<T>, object: T, status: T["status"], because: string): Reconcile<T> {
    return this.update(kind, { ...object, status }, because, "status");
  }

  /** Patches metadata, provided that the object has not been replaced by another of the same name. */
  patchMetadata<T extends KubeObject>(kind: Kind<T>, { metadata }: T, changes: object, because: string): Reconcile<T> {
    const patch = { type: "strategic", body: { metadata: { ...changes, uid: metadata.uid } } } as const;
    return ask({ verb: "patch", cluster: this.cluster, kind, address: metadata, patch, because });
  }

  *removeFinalizer<T extends KubeObject>(kind: Kind<T>, object: T, finalizer: string, because: string): Reconcile {
    const changes = { "$deleteFromPrimitiveList/finalizers": [finalizer] };
    yield* tolerating("NotFound", this.patchMetadata(kind, object, changes, because));
  }

  *removeOwners<T extends KubeObject>(kind: Kind<T>, object: T, uids: readonly string[], because: string): Reconcile {
    const ownerReferences = uids.map((uid) => ({ $patch: "delete", uid }));
    yield* tolerating("NotFound", this.patchMetadata(kind, object, { ownerReferences }, because));
  }

  /** Deletes this very object, not a later one of the same name. */
  delete<T extends KubeObject>(kind: Kind<T>, { metadata }: T, because: string, given: DeleteOptions = {}): Reconcile {
    const options = { ...given, preconditions: { uid: metadata.uid } };
    return ask({ verb: "delete", cluster: this.cluster, kind, address: metadata, options, because });
  }

  /** Posts to a subresource such as `binding`. */
  post<T extends KubeObject>(kind: Kind<T>, object: T, subresource: string, body: unknown, because: string): Reconcile {
    return ask({ verb: "post", cluster: this.cluster, kind, address: object.metadata, subresource, body, because });
  }

  /** Records an Event. That never fails: an Event that cannot be stored is lost. */
  record(about: KubeObject, type: Report["type"], reason: string, message: string, action?: string): Reconcile {
    return ask({ verb: "record", cluster: this.cluster, report: { about, type, reason, message, action } });
  }

  /** Adds a cluster to the world, unless it has one of that name. */
  startCluster(spec: ClusterSpec): Reconcile {
    return ask({ verb: "start", spec });
  }

  /** Takes a cluster out of the world, with all that is in it, if it is there. */
  stopCluster(name: string, because: string): Reconcile {
    return ask({ verb: "stop", name, because });
  }

  /** Lets all else that is due at the present instant happen first. */
  giveWay(): Reconcile {
    return ask({ verb: "give way" });
  }

  /** Asks for another reconcile of this key at a time. The next reconcile, whatever starts it, must ask again. */
  wakeAt(at: number): Reconcile {
    return ask({ verb: "wake", at });
  }
}
