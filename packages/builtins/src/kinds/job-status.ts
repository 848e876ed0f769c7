// What the API server asks of whoever manages a Job, be it the built-in controller or another.
import { duplicate, type FieldErrors, invalid, isTrue, nonNegative, required } from "@orrery/model";
import type { Job } from "../generated/types.ts";
import { invalidWhole, isRepeat, itemsAt } from "../validation/basics.ts";
import { countIndexes } from "./job-indexes.ts";

const badConditions = (why: string) => invalidWhole("status.conditions", why);

function* validateCounts({ status }: Job): FieldErrors {
  for (const count of ["active", "succeeded", "failed", "ready", "terminating"] as const) {
    yield* nonNegative(`status.${count}`, status[count]);
  }
  const seen = new Set<string>();
  for (const list of ["succeeded", "failed"] as const) {
    for (const [uid, at] of itemsAt(`status.uncountedTerminatedPods.${list}`, status.uncountedTerminatedPods?.[list])) {
      if (!uid) yield invalid(at, uid, "must not be empty");
      else if (isRepeat(seen, uid)) yield duplicate(at, uid);
    }
  }
}

function* validateOutcome({ status }: Job): FieldErrors {
  const { startTime, completionTime } = status;
  const [isComplete, isFailed] = [isTrue(status, "Complete"), isTrue(status, "Failed")];
  for (const other of ["Failed", "FailureTarget"]) {
    if (isComplete && isTrue(status, other))
      yield badConditions(`cannot set Complete=True and ${other}=true conditions`);
  }
  const at = "status.completionTime";
  if (completionTime && !isComplete)
    yield invalid(at, completionTime, "cannot set completionTime when there is no Complete=True condition");
  if (isComplete && !completionTime) yield required(at, "completionTime is required for Complete jobs");
  if (startTime && completionTime && completionTime < startTime)
    yield invalid(at, completionTime, "must be equal to or after `startTime`");
  if (isFailed && !isTrue(status, "FailureTarget")) {
    yield badConditions("cannot set Failed=True condition without the FailureTarget=true condition");
  }
  if (isComplete && !isTrue(status, "SuccessCriteriaMet")) {
    yield badConditions("cannot set Complete=True condition without the SuccessCriteriaMet=true condition");
  }
}

function* validateFinished({ spec, status }: Job): FieldErrors {
  const { active, terminating, startTime, uncountedTerminatedPods: uncounted } = status;
  if (active) yield invalid("status.active", active, "active>0 is invalid for finished job");
  if (!startTime && !(spec.suspend && spec.completions === 0))
    yield required("status.startTime", "startTime is required for finished job");
  if (uncounted?.succeeded || uncounted?.failed) {
    const shown = { Succeeded: uncounted.succeeded ?? null, Failed: uncounted.failed ?? null };
    yield invalid("status.uncountedTerminatedPods", shown, "must be empty for finished job");
  }
  if (terminating) yield invalid("status.terminating", terminating, "terminating>0 is invalid for finished job");
}

function* validateProgress({ spec, status }: Job, old: Job): FieldErrors {
  for (const type of ["Failed", "Complete", "FailureTarget"]) {
    if (isTrue(old.status, type) && !isTrue(status, type))
      yield badConditions(`cannot disable the terminal ${type}=True condition`);
  }
  // An Indexed Job whose completions follow its parallelism may be scaled down.
  const isElastic = spec.completionMode === "Indexed" && spec.completions === spec.parallelism;
  for (const count of isElastic ? (["failed"] as const) : (["failed", "succeeded"] as const)) {
    const now = status[count] ?? 0;
    if (now < (old.status[count] ?? 0)) yield invalid(`status.${count}`, now, `cannot decrease the ${count} counter`);
  }
  if (old.status.completionTime && status.completionTime && status.completionTime !== old.status.completionTime) {
    yield invalid("status.completionTime", status.completionTime, "field is immutable");
  }
  const mayRestart = spec.suspend || isTrue(old.status, "Suspended");
  if (old.status.startTime && status.startTime !== old.status.startTime && !mayRestart) {
    yield required("status.startTime", "startTime cannot be removed for unsuspended job");
  }
}

function* validateIndexes({ spec, status }: Job, old: Job): FieldErrors {
  const { completedIndexes, failedIndexes } = status;
  const hasLimit = spec.backoffLimitPerIndex !== undefined;
  for (const field of hasLimit ? (["completedIndexes", "failedIndexes"] as const) : (["completedIndexes"] as const)) {
    const text = status[field];
    if (!text || text === old.status[field]) continue;
    const fault = countIndexes(text, spec.completions ?? Infinity);
    if (typeof fault === "string") yield invalid(`status.${field}`, text, `error parsing ${field}: ${fault}`);
  }
  if (completedIndexes && spec.completionMode !== "Indexed") {
    yield invalid(
      "status.completedIndexes",
      completedIndexes,
      "cannot set non-empty completedIndexes when non-indexed completion mode",
    );
  }
  if (failedIndexes !== undefined && !hasLimit) {
    yield invalid(
      "status.failedIndexes",
      failedIndexes,
      "cannot set non-null failedIndexes when backoffLimitPerIndex is null",
    );
  }
}

export function* validateJobStatus(job: Job, old: Job): FieldErrors {
  const { status } = job;
  const { active = 0, ready = 0 } = status;
  yield* validateCounts(job);
  yield* validateOutcome(job);
  if (isTrue(status, "Complete") || isTrue(status, "Failed")) yield* validateFinished(job);
  yield* validateIndexes(job, old);
  if (ready > active) yield invalid("status.ready", ready, "cannot set more ready pods than active");
  for (const other of isTrue(status, "SuccessCriteriaMet") ? ["Failed", "FailureTarget"] : []) {
    if (isTrue(status, other)) yield badConditions(`cannot set SuccessCriteriaMet=True and ${other}=true conditions`);
  }
  yield* validateProgress(job, old);
}
