import type { Health } from "./fleet.ts";
import type { ChangeRow, ObjectRef } from "./timeline.ts";

/** One thing that a controller's cache had wrong. */
export interface StaleView {
  /** "its cache had 0 of the 3 Pods that existed under ReplicaSet web". */
  readonly text: string;
  readonly rows: readonly { readonly subject: string; readonly held: string; readonly actual: string }[];
}

export interface ChangeDetail {
  readonly change: ChangeRow;
  /** YAML, without managedFields. There is no `before` a create, and no `after` a delete. */
  readonly before?: string;
  readonly after?: string;
  /** From the first cause to the last before the change itself. A long chain lacks its middle. */
  readonly causes: readonly ChangeRow[];
  readonly causesLeftOut: number;
  /** The first of the changes that it led to. */
  readonly effects: readonly ChangeRow[];
  /** Empty if the cache agreed with the truth. */
  readonly stale: readonly StaleView[];
  /** In words, those in force. */
  readonly faults: readonly string[];
}

export interface NameStory {
  readonly site: string;
  readonly scheme: string;
  /** The object on whose behalf the name was made. */
  readonly source: string;
  readonly inputs: Readonly<Record<string, unknown>>;
  /** The prefix, if the API server added a random suffix. */
  readonly generateName?: string;
  readonly problems: readonly string[];
}

export interface ObjectDetail {
  readonly object: ObjectRef;
  /** At the moment asked for. Otherwise `yaml` is its first or its last state. */
  readonly presence: "not yet" | "exists" | "gone";
  readonly yaml: string;
  readonly health: Health;
  readonly status: string;
  /** The changes nearest to the moment, oldest first. */
  readonly history: readonly ChangeRow[];
  readonly changeCount: number;
  /** The latest Events about it so far. */
  readonly events: readonly { readonly type: string; readonly reason: string; readonly message: string }[];
  /** Left out if whoever created it chose the name. */
  readonly naming?: NameStory;
}
