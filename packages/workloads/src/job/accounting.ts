// A finished pod must be counted exactly once, though it may vanish and the controller may crash at any moment.
// So it is done in three writes: its uid is noted in the status, its finalizer goes, and the note becomes a count.
import { Job, type JobStatus, Pod } from "@orrery/builtins";
import { isDeleting, isTrue, timestamp, withCondition } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { hasFailed, hasSucceeded, isIndexed, TRACKING_FINALIZER } from "./pods.ts";
import { countsAsFailure, type Tally } from "./tally.ts";
import type { Verdict } from "./verdict.ts";

export const isJobFinished = ({ status }: Job): boolean => isTrue(status, "Complete") || isTrue(status, "Failed");

export function saying(
  status: JobStatus,
  said: Omit<Verdict, "type"> & { type: string; status?: string },
  now: number,
): JobStatus {
  const { type, status: holds = "True", reason, message } = said;
  if (isTrue(status, type) === (holds === "True")) return status;
  const condition = {
    type,
    status: holds,
    lastProbeTime: timestamp(now),
    lastTransitionTime: timestamp(now),
    reason,
    message,
  };
  return { ...status, conditions: withCondition(status.conditions, condition) };
}

function withPodsNoted(job: Job, tally: Tally, verdict: Verdict | undefined): JobStatus {
  const { succeeded = [], failed = [] } = job.status.uncountedTerminatedPods ?? {};
  const uids = (pods: readonly Pod[]) => pods.map(({ metadata }) => metadata.uid);
  const cutShort = verdict?.type === "FailureTarget" ? tally.active.filter((pod) => tally.tracked.includes(pod)) : [];
  const failures = [...tally.newlyFailed.filter((pod) => countsAsFailure(pod, job)), ...cutShort];
  return {
    ...job.status,
    uncountedTerminatedPods: {
      // An index is either complete or not, so noting one twice does no harm.
      succeeded: isIndexed(job) ? [] : [...succeeded, ...uids(tally.newlySucceeded)],
      failed: [...new Set([...failed, ...uids(failures)])],
    },
    ...(isIndexed(job) && { succeeded: tally.succeeded, completedIndexes: String(tally.completedIndexes) }),
    ...(job.spec.backoffLimitPerIndex !== undefined && { failedIndexes: String(tally.failedIndexes) }),
  };
}

function withNotesCounted(status: JobStatus): JobStatus {
  const { succeeded = [], failed = [] } = status.uncountedTerminatedPods ?? {};
  return {
    ...status,
    succeeded: (status.succeeded ?? 0) + succeeded.length,
    failed: (status.failed ?? 0) + failed.length,
    uncountedTerminatedPods: {},
  };
}

function concluded(status: JobStatus, verdict: Verdict, now: number): JobStatus {
  if (verdict.type === "FailureTarget") return saying(status, { ...verdict, type: "Failed" }, now);
  return { ...saying(status, { ...verdict, type: "Complete" }, now), completionTime: timestamp(now) };
}

/** Writes the status. `released` gains each pod that has lost its finalizer, which the cache may not show for a while. */
export function* account(
  before: Job,
  tally: Tally,
  verdict: Verdict | undefined,
  released: Set<string>,
  context: Context,
): Reconcile {
  const { api } = context;
  const now = context.now();
  const isOver = (pod: Pod) =>
    verdict !== undefined || isDeleting(before) || hasSucceeded(pod) || hasFailed(pod, before);
  const ended = tally.tracked.filter(isOver);
  const noted = withPodsNoted(before, tally, verdict);

  let job = { ...before, status: verdict ? saying(noted, verdict, now) : noted };
  if (ended.length > 0) job = yield* api.update(Job, job, `notes ${ended.length} pods that have ended`, "status");
  for (const pod of ended) {
    yield* api.removeFinalizer(Pod, pod, TRACKING_FINALIZER, "the Job has noted how it ended");
    released.add(pod.metadata.uid);
  }

  const counted = withNotesCounted(job.status);
  const isFinal = verdict !== undefined && !counted.active && !counted.terminating;
  const because = isFinal
    ? verdict.message
    : `sees ${counted.active ?? 0} active, ${counted.succeeded} succeeded, ${counted.failed} failed`;
  job = yield* api.updateStatus(
    Job,
    job,
    isFinal ? concluded(counted, verdict, now) : counted,
    because ?? "it has ended",
  );
  if (!isFinal) return;
  if (verdict.type === "SuccessCriteriaMet") yield* api.record(job, "Normal", "Completed", "Job completed");
  else yield* api.record(job, "Warning", verdict.reason ?? "Failed", verdict.message ?? "");
}
