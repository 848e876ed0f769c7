import type { Column } from "@orrery/apiserver";
import type { Api } from "@orrery/builtins";
import { controllerOf, groupOf, isDeleting, isTrue, type KubeObject, qualified, since } from "@orrery/model";
import { count, flag, framed, integer, labelsText, name, NONE, selectorText, table, text, wide } from "./columns.ts";
import { podReadiness, podRestarts, podStatus, readinessGates } from "./pod-summary.ts";

function containerColumns<T extends KubeObject>(templateOf: (object: T) => Api.PodTemplateSpec): Column<T>[] {
  const each = (field: "name" | "image") => (object: T) =>
    (templateOf(object).spec.containers ?? []).map((container) => container[field]).join(",");
  return [
    text("Containers", "The names of the template's containers.", each("name")),
    text("Images", "The images of the template's containers.", each("image")),
  ];
}

type Templated = KubeObject & { readonly spec: { readonly template: Api.PodTemplateSpec } };
const containers = containerColumns<Templated>(({ spec }) => spec.template).map(wide);

const selector = <T extends KubeObject>(cell: (object: T) => string): Column<T> =>
  wide(text("Selector", "The labels of its pods.", cell));

const readyOfWanted = text<Api.Deployment | Api.StatefulSet>(
  "Ready",
  "Pods that are ready, of those wanted.",
  ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas}`,
);

const replicaCounts = table<Api.ReplicaSet | Api.ReplicationController>(
  integer("Desired", "Pods wanted.", ({ spec }) => spec.replicas),
  integer("Current", "Pods that exist.", ({ status }) => status.replicas),
  integer("Ready", "Pods that are ready.", ({ status }) => status.readyReplicas ?? 0),
);

export function jobStatus(job: Api.Job): string {
  const holds = (type: string): boolean => isTrue(job.status, type);
  const ending = ["Complete", "Failed"].find(holds) ?? (isDeleting(job) ? "Terminating" : undefined);
  return ending ?? ["Suspended", "FailureTarget", "SuccessCriteriaMet"].find(holds) ?? "Running";
}

export function jobCompletions({ spec: { completions, parallelism = 0 }, status: { succeeded = 0 } }: Api.Job): string {
  return `${succeeded}/${completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1)}`;
}

function jobDuration({ status: { startTime, completionTime } }: Api.Job, now: number): string {
  return startTime ? since(startTime, completionTime ? Date.parse(completionTime) : now) : "";
}

function controllerName(object: KubeObject): string {
  const owner = controllerOf(object);
  return owner ? `${qualified(owner.kind, groupOf(owner.apiVersion)).toLowerCase()}/${owner.name}` : NONE;
}

export const workloadTables = {
  Pod: framed<Api.Pod>(
    text("Ready", "Containers that are ready, sidecars included.", podReadiness),
    text("Status", "The state of the pod and its containers, in a word.", podStatus),
    text("Restarts", "How often its containers restarted, and when last.", podRestarts),
    wide(text("IP", "The pod's first address.", ({ status }) => status.podIPs?.[0]?.ip || NONE)),
    wide(text("Node", "The node that it is bound to.", ({ spec }) => spec.nodeName || NONE)),
    wide(text("Nominated Node", "The node being cleared for it.", ({ status }) => status.nominatedNodeName || NONE)),
    wide(text("Readiness Gates", "Gates that are open, of all.", (pod) => readinessGates(pod) ?? NONE)),
  ),
  PodTemplate: table<Api.PodTemplate>(
    name,
    ...containerColumns<Api.PodTemplate>(({ template }) => template),
    text("Pod Labels", "The template's labels.", ({ template }) => labelsText(template.metadata.labels)),
  ),
  ReplicationController: framed<Api.ReplicationController>(
    ...replicaCounts,
    ...containers,
    selector(({ spec }) => labelsText(spec.selector)),
  ),
  "ReplicaSet.apps": framed<Api.ReplicaSet>(
    ...replicaCounts,
    ...containers,
    selector(({ spec }) => selectorText(spec.selector)),
  ),
  "Deployment.apps": framed<Api.Deployment>(
    readyOfWanted,
    text("Up-to-date", "Pods of the latest template.", ({ status }) => status.updatedReplicas ?? 0),
    text("Available", "Pods that have been ready long enough.", ({ status }) => status.availableReplicas ?? 0),
    ...containers,
    selector(({ spec }) => selectorText(spec.selector)),
  ),
  "StatefulSet.apps": framed<Api.StatefulSet>(readyOfWanted, ...containers),
  "DaemonSet.apps": framed<Api.DaemonSet>(
    integer("Desired", "Nodes that should run the pod.", ({ status }) => status.desiredNumberScheduled),
    integer("Current", "Those of them that do.", ({ status }) => status.currentNumberScheduled),
    integer("Ready", "Nodes whose pod is ready.", ({ status }) => status.numberReady),
    integer("Up-to-date", "Nodes with the latest template.", ({ status }) => status.updatedNumberScheduled ?? 0),
    integer("Available", "Nodes whose pod is available.", ({ status }) => status.numberAvailable ?? 0),
    text("Node Selector", "The labels of its nodes.", ({ spec }) => labelsText(spec.template.spec.nodeSelector)),
    ...containers,
    selector(({ spec }) => selectorText(spec.selector)),
  ),
  "ControllerRevision.apps": framed<KubeObject & { readonly revision: number }>(
    text("Controller", "The object whose history this is.", controllerName),
    text("Revision", "Its place in that history.", ({ revision }) => revision),
  ),
  "Job.batch": framed<Api.Job>(
    text("Status", "The state of the job, in a word.", jobStatus),
    text("Completions", "Pods that succeeded, of those needed.", jobCompletions),
    text("Duration", "How long it ran, or has run.", jobDuration),
    ...containers,
    selector(({ spec }) => selectorText(spec.selector)),
  ),
  "CronJob.batch": framed<Api.CronJob>(
    text("Schedule", "When it runs.", ({ spec }) => spec.schedule),
    text("Timezone", "The zone of the schedule.", ({ spec }) => spec.timeZone ?? NONE),
    flag("Suspend", "Whether new runs are held back.", ({ spec }) => (spec.suspend ? "True" : "False")),
    integer("Active", "Jobs that are running.", ({ status }) => count(status.active)),
    text("Last Schedule", "Time since the latest run was due.", ({ status: { lastScheduleTime } }, now) =>
      lastScheduleTime ? since(lastScheduleTime, now) : NONE,
    ),
    ...containerColumns<Api.CronJob>(({ spec }) => spec.jobTemplate.spec.template).map(wide),
    selector(({ spec }) => selectorText(spec.jobTemplate.spec.selector)),
  ),
  "PodDisruptionBudget.policy": framed<Api.PodDisruptionBudget>(
    text("Min Available", "Pods that must stay up.", ({ spec }) => String(spec.minAvailable ?? "N/A")),
    text("Max Unavailable", "Pods that may be down.", ({ spec }) => String(spec.maxUnavailable ?? "N/A")),
    integer("Allowed Disruptions", "Pods that may be evicted now.", ({ status }) => status.disruptionsAllowed),
  ),
};
