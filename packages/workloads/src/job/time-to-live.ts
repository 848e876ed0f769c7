import { Job } from "@orrery/builtins";
import { conditionOf, isDeleting, SECOND } from "@orrery/model";
import {
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map } from "rxjs";
import { isJobFinished } from "./conditions.ts";

/** Infinity for a Job that is not to be deleted, or not yet. */
function expiryOf(job: Job): number {
  const { ttlSecondsAfterFinished: seconds } = job.spec;
  const finished = (conditionOf(job.status, "Complete") ?? conditionOf(job.status, "Failed"))?.lastTransitionTime;
  if (seconds === undefined || !finished || isDeleting(job)) return Infinity;
  return Date.parse(finished) + seconds * SECOND;
}

function* sync(cached: Job, context: Context): Reconcile {
  // Someone may just have given it longer to live, so the cache alone condemns no Job.
  const job = expiryOf(cached) <= context.now() ? yield* context.api.get(Job, cached.metadata) : cached;
  if (!job) return;
  if (context.now() < expiryOf(job)) return yield* context.api.wakeAt(expiryOf(job));
  const because = `finished ${job.spec.ttlSecondsAfterFinished}s ago, which is its time to live`;
  yield* tolerating("NotFound", context.api.delete(Job, job, because, { propagationPolicy: "Foreground" }));
}

export const expiredJobs: Controller = {
  name: "job.ttl",
  run: (context) =>
    context.changes(Job).pipe(
      filter(({ object }) => isJobFinished(object)),
      map(keyOf),
      workQueue(context),
      reconcile(context, Job, sync),
    ),
};
