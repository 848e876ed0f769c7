// A finished pod must be counted exactly once, though it may vanish and the controller may crash at any moment.
// So it is done in three writes: its uid is noted in the status, its finalizer goes, and the note becomes a count.
import { Job, type JobStatus, type Pod } from "@orrery/builtins";
import { counted, isDeleting, timestamp } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { saying } from "./conditions.ts";
import { countsAsFailure } from "./failure-policy.ts";
import { hasFailed, hasSucceeded, indexOf, isIndexed } from "./pods.ts";
import type { Tally } from "./tally.ts";
import type { Tracker } from "./tracker.ts";
import type { Verdict } from "./verdict.ts";

/** The tracked pods that the Job has no more use for. */
function podsToRelease(job: Job, { tracked, awaitingRetry }: Tally, verdict: Verdict | undefined): readonly Pod[] {
  if (verdict || isDeleting(job)) return tracked;
  return tracked.filter((pod) => hasSucceeded(pod) || (hasFailed(pod, job) && awaitingRetry.get(indexOf(pod)) !== pod));
}

function withPodsNoted(job: Job, tally: Tally, ended: readonly Pod[], verdict: Verdict | undefined): JobStatus {
  const { succeeded = [], failed = [] } = job.status.uncountedTerminatedPods ?? {};
  const uids = (pods: readonly Pod[]) => pods.map(({ metadata }) => metadata.uid);
  // When a Job fails, so do the pods that it cuts short.
  const isFailure = (pod: Pod) => (verdict?.type === "FailureTarget" ? !hasSucceeded(pod) : hasFailed(pod, job));
  const unnoted = new Set(tally.unnoted);
  const failures = ended.filter((pod) => unnoted.has(pod) && isFailure(pod) && countsAsFailure(pod, job));
  return {
    ...job.status,
    uncountedTerminatedPods: {
      // An index is either complete or not, so it needs no note to be counted once.
      succeeded: isIndexed(job) ? [] : [...succeeded, ...uids(tally.newlySucceeded)],
      failed: [...failed, ...uids(failures)],
    },
    ...(isIndexed(job) && { succeeded: tally.succeeded, completedIndexes: String(tally.completedIndexes) }),
    ...(job.spec.backoffLimitPerIndex !== undefined && { failedIndexes: String(tally.failedIndexes) }),
  };
}

/** The note of a pod that still has its finalizer stays: nothing else keeps it from being noted again. */
function withNotesCounted(status: JobStatus, held: readonly Pod[]): JobStatus {
  const { succeeded = [], failed = [] } = status.uncountedTerminatedPods ?? {};
  const uids = new Set(held.map(({ metadata }) => metadata.uid));
  const left = { succeeded: succeeded.filter((uid) => uids.has(uid)), failed: failed.filter((uid) => uids.has(uid)) };
  return {
    ...status,
    succeeded: (status.succeeded ?? 0) + succeeded.length - left.succeeded.length,
    failed: (status.failed ?? 0) + failed.length - left.failed.length,
    uncountedTerminatedPods: left,
  };
}

function* conclude(job: Job, status: JobStatus, verdict: Verdict, context: Context): Reconcile {
  const { api } = context;
  const now = context.now();
  if (verdict.type === "FailureTarget") {
    yield* api.updateStatus(Job, job, saying(status, { ...verdict, type: "Failed" }, now), verdict.message);
    return yield* api.record(job, "Warning", verdict.reason, verdict.message);
  }
  const complete = { ...saying(status, { ...verdict, type: "Complete" }, now), completionTime: timestamp(now) };
  yield* api.updateStatus(Job, job, complete, verdict.message);
  yield* api.record(job, "Normal", "Completed", "Job completed");
}

/** Returns whether that was the end of the Job. */
export function* account(
  before: Job,
  tally: Tally,
  verdict: Verdict | undefined,
  tracker: Tracker,
): Reconcile<boolean> {
  const { context } = tracker;
  const ended = podsToRelease(before, tally, verdict);
  const noted = withPodsNoted(before, tally, ended, verdict);

  let job = { ...before, status: verdict ? saying(noted, verdict, context.now()) : noted };
  if (ended.length > 0) {
    job = yield* context.api.updateStatus(
      Job,
      job,
      job.status,
      `notes ${counted(ended.length, "pod")} that ${ended.length === 1 ? "has" : "have"} ended`,
    );
    yield* tracker.release(ended, "the Job has noted how it ended");
  }

  const released = new Set(ended);
  const held = tally.tracked.filter((pod) => !released.has(pod));
  const status = withNotesCounted(job.status, held);
  const { active = 0, terminating = 0, succeeded, failed } = status;
  if (verdict && active + terminating === 0) {
    yield* conclude(job, status, verdict, context);
    return true;
  }
  yield* context.api.updateStatus(Job, job, status, `sees ${active} active, ${succeeded} succeeded, ${failed} failed`);
  return false;
}
