import type { DaemonSet, Deployment, Pod, ReplicaSet, StatefulSet } from "@orrery/builtins";
import { isTrue, type JsonRecord, type KubeObject } from "@orrery/model";
import { TEMPLATE_GENERATION } from "../api/marks.ts";
import { picked, type Report, statusOf, type StatusRule, sums, worstPhase } from "./rule.ts";

/** A copy has generations of its own, so it also reports which generation of the template it was made from. */
const hasObserved = (template: KubeObject, { status = {} }: Report): boolean =>
  Number(status.observedGeneration) >= Number(status.generation) &&
  Number(status.resourceTemplateGeneration) >= Number(template.metadata.generation);

/** The rule for a kind whose status is counts of pods, which add up. */
function counting<T extends KubeObject>(counts: readonly string[], isRolledOut: (object: T) => boolean): StatusRule<T> {
  return {
    reflect(object) {
      const { generation, annotations } = object.metadata;
      const resourceTemplateGeneration = Number(annotations?.[TEMPLATE_GENERATION]) || undefined;
      return { ...picked(statusOf(object), [...counts, "observedGeneration"]), generation, resourceTemplateGeneration };
    },
    isHealthy: (object) => statusOf(object).observedGeneration === object.metadata.generation && isRolledOut(object),
    summarize(template, given) {
      const reports = given as readonly Report<JsonRecord>[];
      const status = { ...statusOf(template), ...sums(reports, counts) };
      const isObserved = reports.every((report) => hasObserved(template, report));
      return isObserved ? { ...status, observedGeneration: template.metadata.generation } : status;
    },
  };
}

const isUpdatedAndAvailable = ({ spec, status }: Deployment | StatefulSet): boolean => {
  const { updatedReplicas = 0, availableReplicas = 0 } = status;
  return updatedReplicas >= spec.replicas && availableReplicas >= updatedReplicas;
};

const REPLICAS = ["replicas", "readyReplicas", "availableReplicas"];

export const deployments = counting<Deployment>(
  [...REPLICAS, "updatedReplicas", "unavailableReplicas"],
  isUpdatedAndAvailable,
);

export const statefulSets = counting<StatefulSet>(
  [...REPLICAS, "updatedReplicas", "currentReplicas"],
  isUpdatedAndAvailable,
);

export const replicaSets = counting<ReplicaSet>(
  REPLICAS,
  ({ spec, status }) => (status.availableReplicas ?? 0) >= spec.replicas,
);

export const daemonSets = counting<DaemonSet>(
  [
    "currentNumberScheduled",
    "desiredNumberScheduled",
    "updatedNumberScheduled",
    "numberMisscheduled",
    "numberReady",
    "numberAvailable",
    "numberUnavailable",
  ],
  ({ status: { desiredNumberScheduled, updatedNumberScheduled = 0, numberAvailable = 0 } }) =>
    updatedNumberScheduled >= desiredNumberScheduled && numberAvailable >= updatedNumberScheduled,
);

export const pods: StatusRule<Pod> = {
  isHealthy: ({ status }) => status.phase === "Succeeded" || (status.phase === "Running" && isTrue(status, "Ready")),
  summarize(pod, reports) {
    const containers = (list: "containerStatuses" | "initContainerStatuses") =>
      reports.flatMap(({ status }) => status?.[list] ?? []).map(({ ready, state }) => ({ ready, state }));
    return {
      phase: worstPhase(reports, ["Failed", "Pending", "Running", "Succeeded"]),
      qosClass: pod.status.qosClass,
      containerStatuses: containers("containerStatuses"),
      initContainerStatuses: containers("initContainerStatuses"),
    };
  },
};
