// Which nodes suit a pod. The scheduler asks, and so do the controllers that make one pod for each node.
import { hasLabels, meets } from "@orrery/model";
import type { Node, NodeSelectorTerm, PodSpec, Taint } from "../generated/types.ts";
import { tolerates } from "../pod-state.ts";

export const UNSCHEDULABLE_TAINT = "node.kubernetes.io/unschedulable";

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

/** Whether the node selector and the required node affinity allow the node. */
export const wantsNode = (node: Node, spec: PodSpec): boolean =>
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

export const isCordonedFor = (node: Node, spec: PodSpec): boolean =>
  Boolean(node.spec.unschedulable) && !isTolerated({ key: UNSCHEDULABLE_TAINT, effect: "NoSchedule" }, spec);

/** Whether the node has a taint of one of the effects that the pod does not tolerate. */
export const isTaintedFor = (node: Node, spec: PodSpec, effects = ["NoSchedule", "NoExecute"]): boolean =>
  node.spec.taints?.some((taint) => effects.includes(taint.effect) && !isTolerated(taint, spec)) ?? false;
