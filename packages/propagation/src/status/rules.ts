import type { PersistentVolume, PersistentVolumeClaim, PodDisruptionBudget, Service } from "@orrery/builtins";
import { compareText, type KubeObject, own } from "@orrery/model";
import { cronJobs, jobs } from "./job-rules.ts";
import { picked, type Report, statusOf, type StatusRule, sums, worstPhase } from "./rule.ts";
import { daemonSets, deployments, pods, replicaSets, statefulSets } from "./workload-rules.ts";

interface Balanced {
  readonly loadBalancer?: { readonly ingress?: readonly { readonly ip?: string; readonly hostname?: string }[] };
}

const hasAddress = ({ loadBalancer }: Balanced): boolean =>
  loadBalancer?.ingress?.some(({ ip, hostname }) => ip || hostname) ?? false;

function allAddresses(reports: readonly Report<Balanced>[]): Balanced {
  const addresses = reports.flatMap(({ status }) => status?.loadBalancer?.ingress ?? []);
  const distinct = new Map(addresses.map((address) => [`${address.hostname ?? ""} ${address.ip ?? ""}`, address]));
  const ingress = [...distinct].toSorted(([a], [b]) => compareText(a, b)).map(([, address]) => address);
  return { loadBalancer: { ingress } };
}

const services: StatusRule<Service> = {
  reflect: (service) => picked(statusOf(service), ["loadBalancer"]),
  isHealthy: ({ spec, status }) => spec.type !== "LoadBalancer" || hasAddress(status),
  summarize: ({ spec }, reports) => (spec.type === "LoadBalancer" ? allAddresses(reports) : undefined),
};

const ingresses: StatusRule<KubeObject & { readonly status: Balanced }> = {
  isHealthy: ({ status }) => hasAddress(status),
  summarize: (_, reports) => allAddresses(reports),
};

const claims: StatusRule<PersistentVolumeClaim> = {
  isHealthy: ({ status }) => status.phase === "Bound",
  summarize: (_, reports) => ({ phase: worstPhase(reports, ["Lost", "Pending", "Bound"]) }),
};

const volumes: StatusRule<PersistentVolume> = {
  summarize: ({ status }, reports) => ({
    ...status,
    phase: worstPhase(reports, ["Failed", "Pending", "Available", "Bound", "Released"]),
  }),
};

const BUDGET = ["currentHealthy", "desiredHealthy", "expectedPods", "disruptionsAllowed"] as const;

const budgets: StatusRule<PodDisruptionBudget> = {
  reflect: (budget) => picked(statusOf(budget), [...BUDGET, "disruptedPods"]),
  isHealthy: ({ status }) => status.currentHealthy >= status.desiredHealthy,
  summarize(_, reports) {
    const disrupted = reports.flatMap(({ clusterName, status }) =>
      Object.entries(status?.disruptedPods ?? {}).map(([pod, time]) => [`${clusterName}/${pod}`, time] as const),
    );
    return { ...sums(reports, BUDGET), disruptedPods: Object.fromEntries(disrupted) };
  },
};

const SCALE = ["currentReplicas", "desiredReplicas"] as const;

const autoscalers: StatusRule<KubeObject & { readonly status: Record<(typeof SCALE)[number], number> }> = {
  reflect: (autoscaler) => picked(statusOf(autoscaler), SCALE),
  summarize: (_, reports) => sums(reports, SCALE),
};

const RULES: Readonly<Record<string, StatusRule>> = {
  "apps/v1 Deployment": deployments,
  "apps/v1 StatefulSet": statefulSets,
  "apps/v1 DaemonSet": daemonSets,
  "apps/v1 ReplicaSet": replicaSets,
  "batch/v1 Job": jobs,
  "batch/v1 CronJob": cronJobs,
  "v1 Pod": pods,
  "v1 Service": services,
  "v1 PersistentVolumeClaim": claims,
  "v1 PersistentVolume": volumes,
  "networking.k8s.io/v1 Ingress": ingresses,
  "policy/v1 PodDisruptionBudget": budgets,
  "autoscaling/v2 HorizontalPodAutoscaler": autoscalers,
};

export const ruleFor = ({ apiVersion, kind }: Pick<KubeObject, "apiVersion" | "kind">): StatusRule =>
  own(RULES, `${apiVersion} ${kind}`) ?? {};
