import { type Node, type NodeSelectorTerm, type PodSpec, type Taint, tolerates } from "@orrery/builtins";
import { hasLabels, meets } from "@orrery/model";
import { UNSCHEDULABLE_TAINT } from "../nodes.ts";
import type { Demand, HostPort } from "./demand.ts";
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

const requiredTerms = ({ affinity }: PodSpec): readonly NodeSelectorTerm[] | undefined =>
  affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? undefined;

const isWanted = (node: Node, spec: PodSpec): boolean =>
  hasLabels(spec.nodeSelector, node.metadata.labels) &&
  (requiredTerms(spec)?.some((term) => matchesTerm(term, node)) ?? true);

/** The only nodes worth a look, if every term of the affinity names its node, as a DaemonSet's pods do. */
export function pinnedNames(spec: PodSpec): string[] | undefined {
  const namings = requiredTerms(spec)?.map(({ matchFields = [] }) =>
    matchFields.filter(({ operator }) => operator === "In").flatMap(({ values = [] }) => values),
  );
  if (!namings?.every((names) => names.length > 0)) return undefined;
  return [...new Set(namings.filter((names) => new Set(names).size === 1).flat())];
}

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
  if (node.spec.unschedulable && !isTolerated({ key: UNSCHEDULABLE_TAINT, effect: "NoSchedule" }, spec))
    return CORDONED;
  if (node.spec.taints?.some((taint) => taint.effect !== "PreferNoSchedule" && !isTolerated(taint, spec)))
    return TAINTED;
  if (!isWanted(node, spec)) return UNWANTED;
  if (demand.hostPorts.some((port) => [...usage.hostPorts].some((taken) => clash(port, taken)))) return PORT_TAKEN;
  return shortage(candidate, demand);
}
