import type { Stream } from "@orrery/kernel";
import type { Reader, Settings } from "@orrery/model";

/** What rules and admission may know of the cluster. They cannot write, and they cannot wait. */
export interface ClusterContext {
  readonly read: Reader;
  readonly settings: Settings;
  now(): number;
  /** Random values that follow from the seed, the cluster and the key. Ask anew for each draw. */
  random(key: string): Stream;
}
