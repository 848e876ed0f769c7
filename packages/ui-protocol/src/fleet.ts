import type { ChangeRow, ObjectRef } from "./timeline.ts";

/** `plain` is for kinds that have no health, such as a ConfigMap. */
export type Health = "healthy" | "progressing" | "failing" | "deleting" | "done" | "plain";

export interface Branch {
  readonly type: "object";
  readonly object: ObjectRef;
  readonly health: Health;
  /** In a few words: "2/3 ready", "Running". */
  readonly status: string;
  readonly hasNameProblem: boolean;
  /** What it owns. */
  readonly children: readonly TreeItem[];
}

/** Siblings of one kind that are too many to draw. */
export interface Fold {
  readonly type: "fold";
  /** Each time that it is named in `unfolded`, more of its objects are drawn. It is the same at every moment. */
  readonly id: string;
  readonly kind: string;
  readonly counts: Readonly<Partial<Record<Health, number>>>;
}

export type TreeItem = Branch | Fold;

export interface ClusterView {
  readonly name: string;
  readonly isHub: boolean;
  /** The name of its hub. */
  readonly memberOf?: string;
  /** Whether its hub cannot reach it. */
  readonly isCutOff: boolean;
  readonly nodes: readonly TreeItem[];
  /** Without Events, and without what every cluster starts with. */
  readonly roots: readonly TreeItem[];
}

/** The world after one change. Its size is bounded, and the object of that change is never folded away. */
export interface FleetView {
  readonly version: number;
  readonly time: number;
  /** The latest that is no Event. If it is a delete, its object is drawn one last time. */
  readonly change?: ChangeRow;
  readonly clusters: readonly ClusterView[];
  /** Clusters that are too many to draw. */
  readonly moreClusters?: Fold;
}
