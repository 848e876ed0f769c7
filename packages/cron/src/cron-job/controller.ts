import { CronJob, Job } from "@orrery/builtins";
import { ApiError, controllerOf, isDeleting, MINUTE, timestamp } from "@orrery/model";
import {
  attempt,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  ownerKeys,
  type Reconcile,
  reconcile,
  workQueue,
} from "@orrery/runtime";
import { wholeName } from "@orrery/workloads";
import { map, merge } from "rxjs";
import { beyondLimit, runsOf } from "../runs.ts";
import { jobOfCronJob } from "../sites.ts";
import { jobFor } from "./job.ts";
import { Ledger } from "./ledger.ts";
import { timetableOf } from "./timetable.ts";

const MANY_MISSED = 100;
const TOO_MANY = "too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew";
const NEVER_FIRES = "time difference between two schedules is less than 1 second";
const FORBIDDEN = "Not starting job because prior execution is running and concurrency policy is Forbid";

/** The oldest finished Jobs, for which the history limits leave no room. */
const beyondHistory = ({ spec }: CronJob, jobs: readonly Job[]): Job[] => [
  ...beyondLimit(jobs, "Complete", spec.successfulJobsHistoryLimit ?? Infinity, "newest"),
  ...beyondLimit(jobs, "Failed", spec.failedJobsHistoryLimit ?? Infinity, "newest"),
];

/** Applies the concurrency policy, and tells whether a new Job may start. */
function* makeWay(ledger: Ledger): Reconcile<boolean> {
  const { cronJob, context, active } = ledger;
  const policy = cronJob.spec.concurrencyPolicy;
  if (policy === "Allow" || active.length === 0) return true;
  if (policy === "Forbid") {
    yield* ledger.report("Normal", "JobAlreadyActive", FORBIDDEN);
    return false;
  }
  for (const { namespace, name = "" } of active) {
    const job = yield* context.api.get(Job, { namespace, name });
    if (!job || !(yield* ledger.delete(job, "the next run is due, and the policy is Replace"))) {
      throw ApiError.conflict(Job, name, "it could not be replaced");
    }
  }
  return true;
}

function* startJob(ledger: Ledger, time: number): Reconcile {
  const { cronJob, context } = ledger;
  const { name: owner, namespace, uid } = cronJob.metadata;
  const naming = context.name(jobOfCronJob, cronJob, { cronJob: owner, minute: Math.trunc(time / MINUTE) });
  const name = wholeName(naming);
  if (ledger.active.some((job) => job.name === name) || !(yield* makeWay(ledger))) return;

  const because = `"${cronJob.spec.schedule}" was due at ${timestamp(time)}`;
  const created = yield* attempt(context.api.create(Job, jobFor(cronJob, time), because, naming));
  if (!(created instanceof ApiError)) {
    yield* ledger.report("Normal", "SuccessfulCreate", `Created job ${created.metadata.name}`);
    return ledger.enter(created, time);
  }
  if (created.status.reason !== "AlreadyExists") {
    yield* ledger.report("Warning", "FailedCreate", `Error creating job: ${created.message}`);
    throw created;
  }
  // An earlier reconcile may have made the Job and then failed to write that down.
  const existing = yield* context.api.get(Job, { namespace, name });
  if (!existing) throw created;
  if (controllerOf(existing)?.uid === uid) ledger.enter(existing, time);
}

function* keepSchedule(ledger: Ledger): Reconcile {
  const { cronJob, context } = ledger;
  if (cronJob.spec.suspend || isDeleting(cronJob)) return;
  const timetable = timetableOf(cronJob, context.now());
  if (!timetable) {
    const message = `invalid schedule: ${cronJob.spec.schedule} : ${NEVER_FIRES}`;
    return yield* ledger.report("Warning", "InvalidSchedule", message);
  }
  yield* context.api.wakeAt(timetable.wakeAt);
  if (timetable.latest === undefined) return;
  if (timetable.missed > MANY_MISSED) yield* ledger.report("Warning", "TooManyMissedTimes", TOO_MANY);
  yield* startJob(ledger, timetable.latest);
}

/** Trims the history, notes what has ended, and starts the Job that is due. */
function* sync(cronJob: CronJob, context: Context): Reconcile {
  const jobs = runsOf(cronJob, Job, context.cache);
  const ledger = new Ledger(cronJob, context);
  for (const job of beyondHistory(cronJob, jobs)) yield* ledger.delete(job, "the history limit leaves no room for it");
  yield* ledger.review(jobs);
  const refusal = yield* attempt(keepSchedule(ledger));
  yield* ledger.save();
  if (refusal) throw refusal;
}

export const run: Controller["run"] = (context) =>
  merge(context.changes(CronJob).pipe(map(keyOf)), context.changes(Job).pipe(fanOut(ownerKeys(CronJob)))).pipe(
    workQueue(context),
    reconcile(context, CronJob, sync),
  );
