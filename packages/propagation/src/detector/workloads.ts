// What Karmada knows of the built-in workloads. Of any other kind it knows nothing, and counts no replicas.
import { demandOf, type PodSpec } from "@orrery/builtins";
import { type KubeObject, type Labels, type Path, valueAt } from "@orrery/model";
import type { Binding } from "../api/work.ts";
import { quantityOf } from "../quantities.ts";
import { groupKindOf } from "../references.ts";

interface Counts {
  readonly replicas?: number;
  readonly parallelism?: number;
  readonly completions?: number;
}

interface Workload {
  readonly podSpec: Path;
  readonly replicas?: (spec: Counts) => number;
}

const IN_TEMPLATE = ["spec", "template", "spec"];
const REPLICATED: Workload = { podSpec: IN_TEMPLATE, replicas: ({ replicas = 0 }) => replicas };

const WORKLOADS = new Map<string, Workload>([
  ["Deployment.apps", REPLICATED],
  ["ReplicaSet.apps", REPLICATED],
  ["StatefulSet.apps", REPLICATED],
  ["DaemonSet.apps", { podSpec: IN_TEMPLATE }],
  [
    "Job.batch",
    { podSpec: IN_TEMPLATE, replicas: (job) => Math.min(job.parallelism ?? 1, job.completions ?? Infinity) },
  ],
  ["CronJob.batch", { podSpec: ["spec", "jobTemplate", ...IN_TEMPLATE] }],
  ["Pod", { podSpec: ["spec"], replicas: () => 1 }],
]);

const workloadOf = (template: KubeObject) => WORKLOADS.get(groupKindOf(template));

export function podSpecOf(template: KubeObject): PodSpec | undefined {
  const workload = workloadOf(template);
  return workload && (valueAt(template, workload.podSpec) as PodSpec);
}

function requestsOf(pod: PodSpec): Labels {
  // A pod's requests default to its limits, which has not happened yet in a template.
  const defaulted = (containers: PodSpec["containers"] = []) =>
    containers.map(({ resources, ...container }) => ({
      ...container,
      resources: { requests: { ...resources.limits, ...resources.requests } },
    }));
  const { amounts } = demandOf({
    ...pod,
    containers: defaulted(pod.containers),
    initContainers: defaulted(pod.initContainers),
  });
  const asked = [...amounts].filter(([name, amount]) => name !== "pods" && amount > 0);
  return Object.fromEntries(asked.map(([name, amount]) => [name, quantityOf(name, BigInt(amount))]));
}

const unlessEmpty = <T extends object>(record: T): T | undefined =>
  Object.values(record).some((value) => value !== undefined) ? record : undefined;

/** How many replicas a template wants, and what each needs of a node. */
export function replicasOf(template: KubeObject): Pick<Binding["spec"], "replicas" | "replicaRequirements"> {
  const count = workloadOf(template)?.replicas;
  const pod = podSpecOf(template);
  if (!count || !pod) return { replicas: undefined, replicaRequirements: undefined };
  const { nodeSelector, tolerations, affinity } = pod;
  const hardNodeAffinity = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  return {
    replicas: count(template.spec as Counts) || undefined,
    replicaRequirements: unlessEmpty({
      resourceRequest: unlessEmpty(requestsOf(pod)),
      nodeClaim: unlessEmpty({ nodeSelector, tolerations, hardNodeAffinity }),
    }),
  };
}
