import type { KubeObject } from "@orrery/model";

export type Cell = string | number | boolean | null;

/** One column of what `kubectl get` prints. */
export interface Column<T extends KubeObject = KubeObject> {
  readonly name: string;
  readonly type: "string" | "integer" | "number" | "boolean" | "date";
  readonly format?: string;
  readonly description: string;
  /** Above 0, the column shows only with `-o wide`. */
  readonly priority?: number;
  cell(object: T, now: number): Cell;
}
