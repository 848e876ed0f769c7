import type { CronJob, DaemonSet, Deployment, Job, Pod, ReplicaSet, StatefulSet } from "@orrery/builtins";
import { compareText, isTrue, type JsonRecord, type KubeObject } from "@orrery/model";
import { TEMPLATE_GENERATION } from "../api/marks.ts";
import { picked, type Report, statusOf, type StatusRule, sums } from "./rule.ts";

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

/** The times that the members give for one field, the earliest first. */
const times = <Field extends string>(
  reports: readonly Report<Partial<Record<NoInfer<Field>, string | null>>>[],
  field: Field,
): string[] => reports.flatMap(({ status }) => status?.[field] ?? []).toSorted(compareText);

export const jobs: StatusRule<Job> = {
  reflect: (job) =>
    picked(statusOf(job), ["active", "succeeded", "failed", "conditions", "startTime", "completionTime"]),
  summarize({ status: old }, reports, now) {
    if (isTrue(old, "Complete") || isTrue(old, "Failed")) return undefined;
    const { active, succeeded, failed } = sums(reports, ["active", "succeeded", "failed"]);
    const status = {
      active,
      // The API server lets neither count fall, as it would when a member leaves.
      succeeded: Math.max(succeeded, old.succeeded ?? 0),
      failed: Math.max(failed, old.failed ?? 0),
      startTime: old.startTime ?? times(reports, "startTime")[0],
    };
    const condition = (type: string, reason: string, message: string) => ({
      type,
      status: "True",
      lastProbeTime: now,
      lastTransitionTime: now,
      reason,
      message,
    });
    const reaching = (type: string) => reports.filter((report) => isTrue(report.status ?? {}, type));

    const failures = reaching("Failed").map(({ clusterName }) => clusterName);
    // Nor may a Job be finished while it has active pods.
    if (failures.length > 0 && active === 0) {
      const message = `Job executed failed in member clusters ${failures.join(",")}`;
      return {
        ...status,
        conditions: ["FailureTarget", "Failed"].map((type) => condition(type, "JobFailed", message)),
      };
    }
    if (reports.length === 0 || reaching("Complete").length < reports.length) return status;
    const conditions = [
      condition("Complete", "Completed", "Job completed"),
      condition("SuccessCriteriaMet", "CompletionsReached", "All member clusters have met success criteria"),
    ];
    return { ...status, conditions, completionTime: times(reports, "completionTime").at(-1) };
  },
};

export const cronJobs: StatusRule<CronJob> = {
  summarize: (_, reports) => ({
    active: reports.flatMap(({ status }) => status?.active ?? []),
    lastScheduleTime: times(reports, "lastScheduleTime").at(-1),
    lastSuccessfulTime: times(reports, "lastSuccessfulTime").at(-1),
  }),
};

/** The first of these phases that any copy is in. A copy that has not reported is Pending. */
export function worstPhase(reports: readonly Report<{ readonly phase?: string }>[], order: readonly string[]): string {
  const phases = new Set(reports.map(({ status }) => status?.phase ?? "Pending"));
  return order.find((phase) => phases.has(phase)) ?? "Pending";
}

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
