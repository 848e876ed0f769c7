// A Job's clock starts when it first may run, and again when it is resumed.
import { Job } from "@orrery/builtins";
import { isTrue, timestamp } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { saying } from "./conditions.ts";

export const withClockStarted = (job: Job, now: number): Job =>
  job.spec.suspend || job.status.startTime ? job : { ...job, status: { ...job.status, startTime: timestamp(now) } };

/** Brings the condition `Suspended` into line with `spec.suspend`. */
export function* noteSuspension(job: Job, context: Context): Reconcile<Job> {
  const { suspend } = job.spec;
  if (suspend === isTrue(job.status, "Suspended")) return job;
  const now = context.now();
  const word = suspend ? "Suspended" : "Resumed";
  const message = `Job ${word.toLowerCase()}`;
  const status = saying(job.status, { type: "Suspended", reason: `Job${word}`, message }, now, suspend);
  const startTime = suspend ? status.startTime : timestamp(now);
  const noted = yield* context.api.updateStatus(Job, job, { ...status, startTime }, message);
  yield* context.api.record(noted, "Normal", word, message);
  return noted;
}
