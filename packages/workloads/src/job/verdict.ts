import type { Job } from "@orrery/builtins";
import { conditionOf, SECOND } from "@orrery/model";
import { restartsOf } from "../restarts.ts";
import type { Statement } from "./conditions.ts";
import { rulingOn } from "./failure-policy.ts";
import { IndexSet } from "./index-set.ts";
import type { Tally } from "./tally.ts";

/** How a Job is going to end. It is announced at once, and made final when no pod is left running. */
export interface Verdict extends Statement {
  readonly type: "SuccessCriteriaMet" | "FailureTarget";
}

const success = (reason: string, message: string): Verdict => ({ type: "SuccessCriteriaMet", reason, message });
const failure = (reason: string, message: string): Verdict => ({ type: "FailureTarget", reason, message });

/** Infinity for a Job that has no deadline, or whose clock is not running. */
export function deadlineOf({ spec, status }: Job): number {
  if (spec.activeDeadlineSeconds === undefined || spec.suspend || !status.startTime) return Infinity;
  return Date.parse(status.startTime) + spec.activeDeadlineSeconds * SECOND;
}

/** With `restartPolicy: OnFailure` no pod ever fails, so the limit counts the restarts of containers. */
function hasRestartedTooOften({ spec }: Job, { active }: Tally): boolean {
  const restarts = active.reduce((sum, pod) => sum + restartsOf(pod), 0);
  return spec.template.spec.restartPolicy === "OnFailure" && restarts >= Math.max(spec.backoffLimit, 1);
}

function failureOf(job: Job, tally: Tally, now: number): Verdict | undefined {
  const { backoffLimit, maxFailedIndexes = Infinity, completions = 0 } = job.spec;
  const fatal = tally.newlyFailed.map((pod) => rulingOn(pod, job)).find(({ action }) => action === "FailJob");
  if (fatal) return failure("PodFailurePolicy", fatal.message);
  if (tally.failed > backoffLimit || hasRestartedTooOften(job, tally)) {
    return failure("BackoffLimitExceeded", "Job has reached the specified backoff limit");
  }
  if (now >= deadlineOf(job)) return failure("DeadlineExceeded", "Job was active longer than specified deadline");
  const lost = tally.failedIndexes.size;
  if (lost > maxFailedIndexes) {
    return failure("MaxFailedIndexesExceeded", "Job has exceeded the specified maximal number of failed indexes");
  }
  return lost > 0 && lost + tally.succeeded >= completions
    ? failure("FailedIndexes", "Job has failed indexes")
    : undefined;
}

function successOf({ spec }: Job, { succeeded, active, completedIndexes }: Tally): Verdict | undefined {
  const rule = spec.successPolicy?.rules?.findIndex(({ succeededIndexes, succeededCount }) => {
    if (succeededIndexes === undefined) return succeeded >= (succeededCount ?? Infinity);
    const wanted = IndexSet.parse(succeededIndexes, spec.completions ?? 0);
    const reached = wanted.size + completedIndexes.size - wanted.union(completedIndexes).size;
    return reached > 0 && reached >= (succeededCount ?? wanted.size);
  });
  if (rule !== undefined && rule >= 0) return success("SuccessPolicy", `Matched rules at index ${rule}`);
  const isDone = succeeded >= (spec.completions ?? 1) && active.length === 0;
  return isDone ? success("CompletionsReached", "Reached expected number of succeeded pods") : undefined;
}

export function verdictOn(job: Job, tally: Tally, now: number): Verdict | undefined {
  for (const type of ["SuccessCriteriaMet", "FailureTarget"] as const) {
    const { status, reason = "", message = "" } = conditionOf(job.status, type) ?? {};
    if (status === "True") return { type, reason, message };
  }
  return failureOf(job, tally, now) ?? successOf(job, tally);
}
