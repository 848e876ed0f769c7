import type { Reader, Settings } from "@orrery/model";

/** What rules and admission may know of the cluster. They cannot write, and they cannot wait. */
export interface ClusterContext {
  readonly read: Reader;
  readonly settings: Settings;
  now(): number;
}
