import { type Store, unhealed } from "@orrery/store";
import type { Fault } from "./fault.ts";

const outlivesRestart = (fault: Fault): boolean => "partition" in fault || "nodeDown" in fault;

/** A lag, a crash or a failing request lives in memory. Once a world has been restarted, its log must say that it is over. */
export function healForgotten(store: Store): void {
  for (const mark of unhealed(store.log.marks()))
    if (!outlivesRestart(mark.data as Fault)) store.mark({ ...mark, type: "heal" });
}
