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

function* sync(job: Job, context: Context): Reconcile {
  const { ttlSecondsAfterFinished: seconds } = job.spec;
  const finished = (conditionOf(job.status, "Complete") ?? conditionOf(job.status, "Failed"))?.lastTransitionTime;
  if (seconds === undefined || !finished || isDeleting(job)) return;
  const expires = Date.parse(finished) + seconds * SECOND;
  if (context.now() < expires) return yield* context.api.wakeAt(expires);
  const because = `finished ${seconds}s ago, which is its time to live`;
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
