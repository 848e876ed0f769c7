import { CronJob, Job } from "@orrery/builtins";
import { ApiError, isTrue, timestamp } from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { outcomeOf, referenceTo } from "../runs.ts";

type Status = CronJob["status"];

const lists = ({ active }: Status, job: Job): boolean => active?.some(({ uid }) => uid === job.metadata.uid) ?? false;

/** A CronJob's status as one reconcile changes it. It is the controller's only memory of what it has started. */
export class Ledger {
  status: Status;

  constructor(
    readonly cronJob: CronJob,
    readonly context: Context,
  ) {
    this.status = cronJob.status;
  }

  get active(): NonNullable<Status["active"]> {
    return this.status.active ?? [];
  }

  report(type: "Normal" | "Warning", reason: string, message: string): Reconcile {
    return this.context.api.record(this.cronJob, type, reason, message);
  }

  /** Enters the Job of a fire time. */
  enter(job: Job, time: number): void {
    if (lists(this.status, job)) return;
    this.status = { ...this.status, active: [...this.active, referenceTo(job)], lastScheduleTime: timestamp(time) };
  }

  /** Tells whether the Job is gone. */
  *delete(job: Job, because: string): Reconcile<boolean> {
    const refusal = yield* attempt(this.context.api.delete(Job, job, because, { propagationPolicy: "Background" }));
    if (refusal instanceof ApiError) {
      yield* this.report("Warning", "FailedDelete", `Deleted job: ${refusal.message}`);
      return false;
    }
    this.#strike(job.metadata.uid);
    yield* this.report("Normal", "SuccessfulDelete", `Deleted job ${job.metadata.name}`);
    return true;
  }

  /** Takes note of the Jobs that have finished or vanished. */
  *review(jobs: readonly Job[]): Reconcile {
    for (const job of jobs) yield* this.#reviewJob(job);
    const cached = new Set<string | undefined>(jobs.map(({ metadata }) => metadata.uid));
    for (const { uid, namespace, name = "" } of this.active) {
      // The cache may only be late in showing a new Job.
      if (cached.has(uid) || (yield* this.context.api.get(Job, { namespace, name }))) continue;
      yield* this.report("Normal", "MissingJob", `Active job went missing: ${name}`);
      this.#strike(uid);
    }
  }

  *save(): Reconcile {
    if (this.status === this.cronJob.status) return;
    yield* this.context.api.updateStatus(CronJob, this.cronJob, this.status, `has ${this.active.length} active`);
  }

  *#reviewJob(job: Job): Reconcile {
    const { name, uid } = job.metadata;
    const [outcome, isListed] = [outcomeOf(job), lists(this.status, job)];
    if (outcome && isListed) {
      this.#strike(uid);
      yield* this.report("Normal", "SawCompletedJob", `Saw completed job: ${name}, condition: ${outcome}`);
    } else if (!outcome && !isListed) {
      const live = yield* this.context.api.get(CronJob, this.cronJob.metadata);
      if (!live || lists(live.status, job)) return;
      yield* this.report("Warning", "UnexpectedJob", `Saw a job that the controller did not create or forgot: ${name}`);
    }
    const { completionTime } = job.status;
    if (completionTime && completionTime > (this.status.lastSuccessfulTime ?? "") && isTrue(job.status, "Complete")) {
      this.status = { ...this.status, lastSuccessfulTime: completionTime };
    }
  }

  #strike(uid: string | undefined): void {
    const active = this.active.filter((reference) => reference.uid !== uid);
    if (active.length < this.active.length) this.status = { ...this.status, active };
  }
}
