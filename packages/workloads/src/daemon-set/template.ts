import { type DaemonSet, type Pod, type PodTemplateSpec, TEMPLATE_GENERATION, type Toleration } from "@orrery/builtins";
import { equal } from "@orrery/model";
import { REVISION_LABEL } from "../revisions/history.ts";

const GENERATION_LABEL = "pod-template-generation";

const tolerationsOf = (effect: string, ...conditions: string[]): Toleration[] =>
  conditions.map((condition) => ({ key: `node.kubernetes.io/${condition}`, operator: "Exists", effect }));

/** A daemon belongs on its node even when that is unwell or cordoned. */
const ADDED = [
  ...tolerationsOf("NoExecute", "not-ready", "unreachable"),
  ...tolerationsOf("NoSchedule", "disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"),
];
const ADDED_ON_HOST_NETWORK = [...ADDED, ...tolerationsOf("NoSchedule", "network-unavailable")];

const isAlike = (a: Toleration, b: Toleration): boolean =>
  equal([a.key, a.operator, a.value, a.effect], [b.key, b.operator, b.value, b.effect]);

/** The template of the set's pods, before it is pinned to a node. */
export function daemonTemplate(set: DaemonSet, hash: string): PodTemplateSpec {
  const { metadata, spec } = set.spec.template;
  const added = spec.hostNetwork ? ADDED_ON_HOST_NETWORK : ADDED;
  const own = spec.tolerations ?? [];
  const tolerations = [
    ...own.map((given) => added.find((each) => isAlike(each, given)) ?? given),
    ...added.filter((each) => !own.some((given) => isAlike(each, given))),
  ];
  const generation = set.metadata.annotations?.[TEMPLATE_GENERATION] ?? "1";
  const labels = { ...metadata.labels, [REVISION_LABEL]: hash, [GENERATION_LABEL]: generation };
  return { metadata: { ...metadata, labels }, spec: { ...spec, tolerations } };
}

/** Either label will do. After a rollback, the pods that were never replaced have the hash but not the generation. */
export const isMadeFrom = (template: PodTemplateSpec, pod: Pod): boolean =>
  [REVISION_LABEL, GENERATION_LABEL].some(
    (label) => pod.metadata.labels?.[label] === template.metadata.labels?.[label],
  );
