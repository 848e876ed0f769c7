// What a Job writes on its pods, and reads off them.
import type { Container, Job, Pod, PodTemplateSpec } from "@orrery/builtins";
import { conditionOf, createdAt, hasFinalizer, isDeleting, SECOND } from "@orrery/model";

/** Keeps a pod in place until the Job has counted it. */
export const TRACKING_FINALIZER = "batch.kubernetes.io/job-tracking";

const INDEX = "batch.kubernetes.io/job-completion-index";
const INDEX_FAILURES = "batch.kubernetes.io/job-index-failure-count";

export const isIndexed = (job: Job): boolean => job.spec.completionMode === "Indexed";

export const isTracked = (pod: Pod): boolean => hasFinalizer(pod, TRACKING_FINALIZER);

/** NaN for a pod that has none. */
export const indexOf = (pod: Pod): number => Number(pod.metadata.annotations?.[INDEX] ?? NaN);

/** How often the pod's index had failed before this pod. */
export const earlierFailures = (pod: Pod): number => Number(pod.metadata.annotations?.[INDEX_FAILURES] ?? 0);

export const hasSucceeded = (pod: Pod): boolean => pod.status.phase === "Succeeded";

/** A pod that someone deletes has failed, unless the Job prefers to wait and see how it ends. */
export const hasFailed = (pod: Pod, job: Job): boolean =>
  pod.status.phase === "Failed" ||
  (isDeleting(pod) && !hasSucceeded(pod) && job.spec.podReplacementPolicy !== "Failed");

export function finishedAt(pod: Pod): number {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
  const ends = pod.status.containerStatuses?.map(({ state }) => Date.parse(state.terminated?.finishedAt ?? "")) ?? [
    NaN,
  ];
  const ready = conditionOf(pod.status, "Ready");
  const candidates = [
    Math.max(...ends),
    Date.parse((ready?.status === "False" && ready.lastTransitionTime) || ""),
    Date.parse(deletionTimestamp ?? "") - deletionGracePeriodSeconds * SECOND,
  ];
  return candidates.find((time) => !Number.isNaN(time)) ?? createdAt(pod);
}

function withIndexVariable(container: Container): Container {
  const name = "JOB_COMPLETION_INDEX";
  const { env = [] } = container;
  if (env.some((variable) => variable.name === name)) return container;
  return {
    ...container,
    env: [...env, { name, valueFrom: { fieldRef: { fieldPath: `metadata.labels['${INDEX}']` } } }],
  };
}

export function templateFor(job: Job, index: number | undefined, failures: number): PodTemplateSpec {
  const { metadata, spec } = job.spec.template;
  const finalizers = [...new Set([...(metadata.finalizers ?? []), TRACKING_FINALIZER])];
  if (index === undefined) return { metadata: { ...metadata, finalizers }, spec };

  const counted = job.spec.backoffLimitPerIndex !== undefined && { [INDEX_FAILURES]: String(failures) };
  return {
    metadata: {
      finalizers,
      labels: { ...metadata.labels, [INDEX]: String(index) },
      annotations: { ...metadata.annotations, [INDEX]: String(index), ...counted },
    },
    spec: {
      ...spec,
      hostname: `${job.metadata.name}-${index}`,
      containers: spec.containers.map(withIndexVariable),
      initContainers: spec.initContainers?.map(withIndexVariable),
    },
  };
}
