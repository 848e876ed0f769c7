/** Enough to name an object and to ask for it. */
export interface ObjectRef {
  readonly uid: string;
  readonly cluster: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name: string;
}

export interface ChangeRow {
  readonly version: number;
  readonly time: number;
  readonly type: "create" | "update" | "delete";
  readonly object: ObjectRef;
  readonly writer: string;
  readonly reason: string;
  readonly cause?: number;
  /** Whether the writer's cache differed from the truth. */
  readonly isStale: boolean;
}

/** The changes of one writer in one column. Events are left out. */
export interface Cell {
  /** The version of the first. */
  readonly version: number;
  readonly count: number;
  /** The most frequent. */
  readonly type: ChangeRow["type"];
  readonly isStale: boolean;
}

/** A span of versions, both ends included, cut into at most as many columns as were asked for. */
export interface TimelineWindow {
  readonly from: number;
  readonly to: number;
  /** By writer; only the cells that have changes. */
  readonly lanes: Readonly<Record<string, readonly Cell[]>>;
  /** Where virtual time has moved: at most one for a column. */
  readonly clock: readonly { readonly version: number; readonly time: number }[];
}
