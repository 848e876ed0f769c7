import { type Node, pinnedNames, type Pod, type PodSpec, type PodTemplateSpec, wantsNode } from "@orrery/builtins";

/**
 * Leaves the pod to the scheduler, with a choice of one node. The template's own required affinity is replaced:
 * the node was chosen by it.
 */
export function pinnedTo(name: string, { metadata, spec }: PodTemplateSpec): PodTemplateSpec {
  const nodeSelectorTerms = [{ matchFields: [{ key: "metadata.name", operator: "In", values: [name] }] }];
  const nodeAffinity = {
    ...spec.affinity?.nodeAffinity,
    requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms },
  };
  return { metadata, spec: { ...spec, affinity: { ...spec.affinity, nodeAffinity } } };
}

/** The node that a pod is on or is meant for. */
export const nodeNameOf = ({ spec }: Pod): string | undefined => spec.nodeName ?? pinnedNames(spec)?.[0];

export const asksFor = (node: Node, spec: PodSpec): boolean =>
  (!spec.nodeName || spec.nodeName === node.metadata.name) && wantsNode(node, spec);
