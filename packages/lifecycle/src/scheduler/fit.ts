import { type Demand, type HostPort, isCordonedFor, isTaintedFor, type PodSpec, wantsNode } from "@orrery/builtins";
import type { Candidate } from "./ledger.ts";

/** Why a pod cannot go on a node. */
export interface Misfit {
  readonly reasons: readonly string[];
  /** Whether the pod would fit if other pods left. */
  readonly isCrowding: boolean;
}

const unsuitable = (reason: string): Misfit => ({ reasons: [reason], isCrowding: false });
const CORDONED = unsuitable("node(s) were unschedulable");
const TAINTED = unsuitable("node(s) had untolerated taint(s)");
const UNWANTED = unsuitable("node(s) didn't match Pod's node affinity/selector");
const PORT_TAKEN: Misfit = {
  reasons: ["node(s) didn't have free ports for the requested pod ports"],
  isCrowding: true,
};

const clash = (a: HostPort, b: HostPort): boolean =>
  a.port === b.port && (!a.address || !b.address || a.address === b.address);

function shortage({ allocatable, usage }: Candidate, { amounts }: Demand): Misfit | undefined {
  let misfit: Misfit | undefined;
  for (const [name, amount] of amounts) {
    const capacity = allocatable.get(name) ?? 0;
    if (amount === 0 || (usage.amounts.get(name) ?? 0) + amount <= capacity) continue;
    const reasons = [...(misfit?.reasons ?? []), name === "pods" ? "Too many pods" : `Insufficient ${name}`];
    misfit = { reasons, isCrowding: (misfit?.isCrowding ?? true) && (amount <= capacity || name === "pods") };
  }
  return misfit;
}

/** The first filter that fails gives the reason, in the order in which the real scheduler runs them. */
export function misfitOf(candidate: Candidate, spec: PodSpec, demand: Demand): Misfit | undefined {
  const { node, usage } = candidate;
  if (isCordonedFor(node, spec)) return CORDONED;
  if (isTaintedFor(node, spec)) return TAINTED;
  if (!wantsNode(node, spec)) return UNWANTED;
  if (demand.hostPorts.some((port) => [...usage.hostPorts].some((taken) => clash(port, taken)))) return PORT_TAKEN;
  return shortage(candidate, demand);
}
