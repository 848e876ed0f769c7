import { type Node, type NodeSelectorTerm, type PodSpec, type Taint, tolerates } from "@orrery/builtins";
import { compareText, hasLabels, meets } from "@orrery/model";
import { UNSCHEDULABLE_TAINT } from "../nodes.ts";
import type { Demand } from "./demand.ts";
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

export const isTolerated = (taint: Taint, { tolerations }: PodSpec): boolean =>
  tolerations?.some((toleration) => tolerates(toleration, taint)) ?? false;

function matchesTerm({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm, { metadata }: Node): boolean {
  return (
    matchExpressions.length + matchFields.length > 0 &&
    matchExpressions.every((wanted) => meets(wanted, metadata.labels)) &&
    matchFields.every((wanted) => meets(wanted, { "metadata.name": metadata.name }))
  );
}

function isWanted(node: Node, { nodeSelector, affinity }: PodSpec): boolean {
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  return hasLabels(nodeSelector, node.metadata.labels) && (terms?.some((term) => matchesTerm(term, node)) ?? true);
}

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
  if (node.spec.unschedulable && !isTolerated({ key: UNSCHEDULABLE_TAINT, effect: "NoSchedule" }, spec))
    return CORDONED;
  if (node.spec.taints?.some((taint) => taint.effect !== "PreferNoSchedule" && !isTolerated(taint, spec)))
    return TAINTED;
  if (!isWanted(node, spec)) return UNWANTED;
  if (demand.hostPorts.some((port) => usage.hostPorts.has(port))) return PORT_TAKEN;
  return shortage(candidate, demand);
}

export function explain(misfits: readonly Misfit[]): string {
  if (misfits.length === 0) return "no nodes available to schedule pods";
  const summary = (reasons: readonly string[]) => {
    const counts = [...new Set(reasons)].map(
      (reason) => `${reasons.filter((each) => each === reason).length} ${reason}`,
    );
    return `0/${misfits.length} nodes are available: ${counts.toSorted(compareText).join(", ")}.`;
  };
  const preemption = misfits.map(({ isCrowding }) =>
    isCrowding ? "No preemption victims found for incoming pod" : "Preemption is not helpful for scheduling",
  );
  return `${summary(misfits.flatMap(({ reasons }) => reasons))} no new claims to deallocate, preemption: ${summary(preemption)}`;
}
