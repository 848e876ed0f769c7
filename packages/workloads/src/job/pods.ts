// What a Job writes on its pods, and reads off them.
import type { Container, Job, Pod, PodTemplateSpec } from "@orrery/builtins";
import { conditionOf, createdAt, isDeleting, type Labels, SECOND } from "@orrery/model";
import { countsAsFailure } from "./failure-policy.ts";

/** Keeps a pod in place until the Job has counted it. */
export const TRACKING_FINALIZER = "batch.kubernetes.io/job-tracking";

const INDEX = "batch.kubernetes.io/job-completion-index";
const INDEX_FAILURES = "batch.kubernetes.io/job-index-failure-count";
const IGNORED_FAILURES = "batch.kubernetes.io/job-index-ignored-failure-count";

export const isIndexed = (job: Job): boolean => job.spec.completionMode === "Indexed";

/** NaN for a pod that has none. */
export const indexOf = (pod: Pod): number => Number(pod.metadata.annotations?.[INDEX] ?? NaN);

const countIn = (pod: Pod, annotation: string): number => Number(pod.metadata.annotations?.[annotation]) || 0;

/** How often the pod's index had failed before this pod. */
export const earlierFailures = (pod: Pod): number => countIn(pod, INDEX_FAILURES);

/** The same, with the failures that a policy ignores. */
export const earlierAttempts = (pod: Pod): number => earlierFailures(pod) + countIn(pod, IGNORED_FAILURES);

export const hasSucceeded = (pod: Pod): boolean => pod.status.phase === "Succeeded";

/** A pod that someone deletes has failed, unless the Job prefers to wait and see how it ends. */
export const hasFailed = (pod: Pod, job: Job): boolean =>
  pod.status.phase === "Failed" ||
  (isDeleting(pod) && !hasSucceeded(pod) && job.spec.podReplacementPolicy !== "Failed");

/** The first that is known of: when its last container ended, when it stopped being ready, and when it was deleted. */
export function finishedAt(pod: Pod): number {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
  const ends = pod.status.containerStatuses?.map(({ state }) => Date.parse(state.terminated?.finishedAt ?? ""));
  const ready = conditionOf(pod.status, "Ready");
  const candidates = [
    ends ? Math.max(...ends) : NaN,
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

function failureCounts(job: Job, replaced: Pod | undefined): Labels {
  if (job.spec.backoffLimitPerIndex === undefined) return {};
  if (!replaced) return { [INDEX_FAILURES]: "0" };
  const counted = earlierFailures(replaced) + Number(countsAsFailure(replaced, job));
  const ignored = earlierAttempts(replaced) + 1 - counted;
  return { [INDEX_FAILURES]: String(counted), ...(ignored > 0 && { [IGNORED_FAILURES]: String(ignored) }) };
}

export function templateFor(job: Job, index: number | undefined, replaced: Pod | undefined): PodTemplateSpec {
  const { metadata, spec } = job.spec.template;
  const finalizers = [...new Set([...(metadata.finalizers ?? []), TRACKING_FINALIZER])];
  if (index === undefined) return { metadata: { ...metadata, finalizers }, spec };

  return {
    metadata: {
      finalizers,
      labels: { ...metadata.labels, [INDEX]: String(index) },
      annotations: { ...metadata.annotations, [INDEX]: String(index), ...failureCounts(job, replaced) },
    },
    spec: {
      ...spec,
      hostname: `${job.metadata.name}-${index}`,
      containers: spec.containers.map(withIndexVariable),
      initContainers: spec.initContainers?.map(withIndexVariable),
    },
  };
}
