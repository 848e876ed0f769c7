import { isActive, isFinished, type Job, type Pod } from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import { rulingOn } from "./failure-policy.ts";
import { IndexSet } from "./index-set.ts";
import { earlierFailures, hasFailed, hasSucceeded, indexOf, isIndexed } from "./pods.ts";

/** Where a Job stands: what its status has counted, and what its pods show that is not counted yet. */
export interface Tally {
  readonly active: readonly Pod[];
  readonly terminating: number;
  /** The pods that still have the tracking finalizer. */
  readonly tracked: readonly Pod[];
  readonly newlySucceeded: readonly Pod[];
  readonly newlyFailed: readonly Pod[];
  readonly succeeded: number;
  readonly failed: number;
  readonly completedIndexes: IndexSet;
  readonly failedIndexes: IndexSet;
}

export const countsAsFailure = (pod: Pod, job: Job): boolean => rulingOn(pod, job).action !== "Ignore";

function exhaustsIndex(pod: Pod, job: Job): boolean {
  const { backoffLimitPerIndex: limit } = job.spec;
  if (limit === undefined) return false;
  return rulingOn(pod, job).action === "FailIndex" || (countsAsFailure(pod, job) && earlierFailures(pod) >= limit);
}

export function tallyOf(job: Job, pods: readonly Pod[], tracked: readonly Pod[]): Tally {
  const { status, spec } = job;
  const { succeeded: seenToSucceed = [], failed: seenToFail = [] } = status.uncountedTerminatedPods ?? {};
  const seen = new Set([...seenToSucceed, ...seenToFail]);
  const end = spec.completions ?? 0;
  const unseen = tracked.filter((pod) => !seen.has(pod.metadata.uid) && (!isIndexed(job) || indexOf(pod) < end));
  const newlySucceeded = unseen.filter(hasSucceeded);
  const newlyFailed = unseen.filter((pod) => hasFailed(pod, job));

  const completedIndexes = IndexSet.parse(status.completedIndexes, end).with(
    isIndexed(job) ? newlySucceeded.map(indexOf) : [],
  );
  const exhausted = newlyFailed.filter((pod) => exhaustsIndex(pod, job) && !completedIndexes.has(indexOf(pod)));
  return {
    active: pods.filter(isActive),
    terminating: pods.filter((pod) => isDeleting(pod) && !isFinished(pod)).length,
    tracked,
    newlySucceeded,
    newlyFailed,
    succeeded: isIndexed(job)
      ? completedIndexes.size
      : (status.succeeded ?? 0) + seenToSucceed.length + newlySucceeded.length,
    failed: (status.failed ?? 0) + seenToFail.length + newlyFailed.filter((pod) => countsAsFailure(pod, job)).length,
    completedIndexes,
    failedIndexes: IndexSet.parse(status.failedIndexes, end).with(exhausted.map(indexOf)),
  };
}
