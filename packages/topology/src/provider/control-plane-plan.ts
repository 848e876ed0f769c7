import { isDeleting } from "@orrery/model";
import type { Machine } from "../api/index.ts";
import { firstToGo } from "../machines/victims.ts";

export type Move =
  | { readonly type: "wait" }
  | { readonly type: "add"; readonly because: string }
  | { readonly type: "remove"; readonly machine: Machine; readonly because: string };

interface Standing {
  readonly machines: readonly Machine[];
  readonly outdated: readonly Machine[];
  readonly replicas: number;
  /** 1, or 0 where there is no room for a spare machine. */
  readonly maxSurge: number;
}

/** Each machine is a member of etcd, so only one comes or goes at a time, and only while the others are up. */
export function nextMove({ machines, outdated, replicas, maxSurge }: Standing): Move {
  if (machines.some(isDeleting)) return { type: "wait" };
  const wanted = outdated.length > 0 && replicas > 0 ? replicas + maxSurge : replicas;
  const because = `wants ${replicas}, sees ${machines.length}${outdated.length > 0 ? ` of which ${outdated.length} outdated` : ""}`;
  const areUpBut = (spared?: Machine) => machines.every((each) => each === spared || each.status?.nodeRef);
  if (machines.length < wanted) return areUpBut() ? { type: "add", because } : { type: "wait" };
  if (machines.length === wanted && outdated.length === 0) return { type: "wait" };
  const [machine] = (outdated.length > 0 ? outdated : machines).toSorted(firstToGo("Oldest"));
  return machine && areUpBut(machine) ? { type: "remove", machine, because } : { type: "wait" };
}
