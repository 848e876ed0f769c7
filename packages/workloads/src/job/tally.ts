import { isActive, isFinished, type Job, type Pod } from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import { countsAsFailure, rulingOn } from "./failure-policy.ts";
import { IndexSet } from "./index-set.ts";
import { earlierAttempts, earlierFailures, hasFailed, hasSucceeded, indexOf, isIndexed } from "./pods.ts";

/** Where a Job stands: what its status has counted, and what its pods show that is not counted yet. */
export interface Tally {
  readonly active: readonly Pod[];
  readonly terminating: readonly Pod[];
  /** The pods that still have the tracking finalizer. */
  readonly tracked: readonly Pod[];
  /** The tracked pods that the status has no note of. */
  readonly unnoted: readonly Pod[];
  readonly newlySucceeded: readonly Pod[];
  readonly newlyFailed: readonly Pod[];
  readonly succeeded: number;
  readonly failed: number;
  readonly completedIndexes: IndexSet;
  readonly failedIndexes: IndexSet;
  /** With `backoffLimitPerIndex`, the last failed pod of each index that has no new one yet. It alone has the count. */
  readonly awaitingRetry: ReadonlyMap<number, Pod>;
}

function exhaustsIndex(pod: Pod, job: Job): boolean {
  const { backoffLimitPerIndex: limit } = job.spec;
  if (limit === undefined) return false;
  return rulingOn(pod, job).action === "FailIndex" || (countsAsFailure(pod, job) && earlierFailures(pod) >= limit);
}

function lastOfEachIndex(failures: readonly Pod[], except: IndexSet): Map<number, Pod> {
  const inOrder = failures.toSorted((a, b) => earlierAttempts(a) - earlierAttempts(b));
  return new Map(inOrder.filter((pod) => !except.has(indexOf(pod))).map((pod) => [indexOf(pod), pod]));
}

export function tallyOf(job: Job, pods: readonly Pod[], isTracked: (pod: Pod) => boolean): Tally {
  const { status, spec } = job;
  const { succeeded: seenToSucceed = [], failed: seenToFail = [] } = status.uncountedTerminatedPods ?? {};
  const noted = new Set([...seenToSucceed, ...seenToFail]);
  const end = spec.completions ?? 0;
  const active = pods.filter(isActive);
  const tracked = pods.filter(isTracked);
  const unnoted = tracked.filter((pod) => !noted.has(pod.metadata.uid) && (!isIndexed(job) || indexOf(pod) < end));
  const newlySucceeded = unnoted.filter(hasSucceeded);
  const newlyFailed = unnoted.filter((pod) => hasFailed(pod, job));

  const indexes = (some: readonly Pod[]) => (isIndexed(job) ? some.map(indexOf) : []);
  const completedIndexes = IndexSet.parse(status.completedIndexes, end).with(indexes(newlySucceeded));
  const exhausted = newlyFailed.filter((pod) => exhaustsIndex(pod, job) && !completedIndexes.has(indexOf(pod)));
  const failedIndexes = IndexSet.parse(status.failedIndexes, end).with(indexes(exhausted));
  return {
    active,
    terminating: pods.filter((pod) => isDeleting(pod) && !isFinished(pod)),
    tracked,
    unnoted,
    newlySucceeded,
    newlyFailed,
    succeeded: isIndexed(job)
      ? completedIndexes.size
      : (status.succeeded ?? 0) + seenToSucceed.length + newlySucceeded.length,
    failed: (status.failed ?? 0) + seenToFail.length + newlyFailed.filter((pod) => countsAsFailure(pod, job)).length,
    completedIndexes,
    failedIndexes,
    awaitingRetry:
      spec.backoffLimitPerIndex === undefined
        ? new Map()
        : lastOfEachIndex(newlyFailed, completedIndexes.union(failedIndexes).with(indexes(active))),
  };
}
