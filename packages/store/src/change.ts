import type { Key, KubeObject, NameOrigin } from "@orrery/model";

export type ChangeType = "create" | "update" | "delete";

/** An object on which a controller's cache differed from the store. */
export interface Staleness {
  readonly cluster: string;
  readonly resource: string;
  readonly key: Key;
  /** The version in the cache. Left out if the cache did not have the object. */
  readonly held?: number;
  /** The version in the store. Left out if the object was gone. */
  readonly actual?: number;
}

/** How many stale objects a change keeps. A list this long may have been cut. */
export const STALE_LIMIT = 32;

/** Who asks for a write, and why. */
export interface Attribution {
  readonly writer: string;
  /** In words: "wants 3, sees 1". */
  readonly reason: string;
  /** The version of the change that led to this one. */
  readonly cause?: number;
  /** How the object got its name, if a controller made it up. */
  readonly naming?: NameOrigin;
  /** Where the writer's cache differed from the store when its reconcile began. */
  readonly stale?: readonly Staleness[];
}

/** One entry of the log, and one event of a watch. */
export interface Change<T extends KubeObject = KubeObject> extends Attribution {
  /** The resource version. One count serves all the clusters of a world, so it also orders their changes. */
  readonly version: number;
  readonly time: number;
  readonly cluster: string;
  readonly type: ChangeType;
  readonly resource: string;
  readonly key: Key;
  /** After the change. For a delete, the object's last state. */
  readonly object: T;
  /** Before the change. */
  readonly old?: T;
}
