import { isReady, Job, Pod } from "@orrery/builtins";
import {
  type ApiError,
  byController,
  controllerOf,
  isDeleting,
  isTrue,
  keyAt,
  MINUTE,
  SECOND,
  timestamp,
} from "@orrery/model";
import {
  checkPodLimit,
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, mergeMap, tap } from "rxjs";
import { PodFactory } from "../pod-factory.ts";
import { jobPod } from "../sites.ts";
import { account, isJobFinished, saying } from "./accounting.ts";
import { extendStreak, NO_STREAK, type Plan, planFor, type Streak, wantedPods } from "./plan.ts";
import { isTracked, templateFor, TRACKING_FINALIZER } from "./pods.ts";
import { tallyOf } from "./tally.ts";
import { deadlineOf, verdictOn } from "./verdict.ts";

const OWN_NAME = "kubernetes.io/job-controller";

/** What the controller remembers between reconciles. */
interface Memory {
  readonly factory: PodFactory<Job>;
  /** By the uid of the Job. */
  readonly streaks: Map<string, Streak>;
  /** The uids of pods whose finalizer we have removed, until the cache shows that. */
  readonly released: Set<string>;
}

/** The clock of a Job starts when it first may run, and again when it is resumed. */
function* withSuspensionNoted(job: Job, context: Context): Reconcile<Job> {
  const { suspend } = job.spec;
  const now = context.now();
  let { status } = job;
  if (suspend !== isTrue(status, "Suspended")) {
    const [holds, word, message] = suspend
      ? ["True", "Suspended", "Job suspended"]
      : ["False", "Resumed", "Job resumed"];
    status = saying(status, { type: "Suspended", status: holds, reason: `Job${word}`, message }, now);
    if (!suspend) status = { ...status, startTime: undefined };
    job = yield* context.api.updateStatus(
      Job,
      job,
      { ...status, startTime: status.startTime ?? (suspend ? undefined : timestamp(now)) },
      message,
    );
    yield* context.api.record(job, "Normal", word, message);
    return job;
  }
  return suspend || status.startTime ? job : { ...job, status: { ...status, startTime: timestamp(now) } };
}

/** Returns how many pods were created, and the first refusal. */
function* carryOut(
  job: Job,
  plan: Plan,
  { factory, released }: Memory,
): Reconcile<{ succeeded: number; error?: ApiError }> {
  const { context } = factory;
  yield* context.api.wakeAt(plan.retryAt);
  // A pod that we remove ourselves is no failure, so it must not stay to be counted.
  for (const pod of plan.toDelete) {
    yield* context.api.removeFinalizer(Pod, pod, TRACKING_FINALIZER, plan.because);
    released.add(pod.metadata.uid);
  }
  if (plan.toDelete.length > 0) return { succeeded: 0, error: yield* factory.delete(job, plan.toDelete, plan.because) };
  const orders = plan.toCreate.map(({ index, failures }) => ({
    template: templateFor(job, index, failures),
    naming: context.name(jobPod, job, { owner: job.metadata.name, index }),
  }));
  return yield* factory.create(job, orders, plan.because);
}

function* sync(cached: Job, memory: Memory): Reconcile {
  const { factory, streaks, released } = memory;
  const { context } = factory;
  if (isJobFinished(cached) || (cached.spec.managedBy ?? OWN_NAME) !== OWN_NAME) return;
  const now = context.now();
  const mayAct = (yield* factory.hasCaughtUp(cached)) && !isDeleting(cached);
  const pods = yield* factory.claim(cached);
  const job = yield* withSuspensionNoted(cached, context);

  const tally = tallyOf(
    job,
    pods,
    pods.filter((pod) => isTracked(pod) && !released.has(pod.metadata.uid)),
  );
  const streak = extendStreak(streaks.get(job.metadata.uid) ?? NO_STREAK, tally);
  const verdict = verdictOn(job, tally, now);
  let stopped: readonly Pod[] = [];
  let result: { succeeded: number; error?: ApiError } = { succeeded: 0 };
  if (verdict) {
    stopped = tally.active;
    result.error = yield* factory.delete(job, stopped, verdict.message ?? "the Job has ended");
  } else if (mayAct) {
    checkPodLimit(job, "parallelism", wantedPods(job, tally));
    const plan = planFor(job, pods, tally, streak, now);
    stopped = plan.toDelete;
    result = yield* carryOut(job, plan, memory);
  }

  const status = {
    ...job.status,
    active: tally.active.length - stopped.length + result.succeeded,
    ready: tally.active.filter(isReady).length - stopped.filter(isReady).length,
    terminating: tally.terminating + stopped.length,
  };
  yield* account({ ...job, status }, tally, verdict, released, context);
  if (streak === NO_STREAK) streaks.delete(job.metadata.uid);
  else streaks.set(job.metadata.uid, streak);
  if (result.error) throw result.error;
  if (!verdict) yield* context.api.wakeAt(deadlineOf(job));
}

/** No Job will ever count this pod, so its finalizer would keep it for ever. */
function isAbandoned(pod: Pod, { cache }: Context): boolean {
  if (!isTracked(pod)) return false;
  const owner = controllerOf(pod);
  if (owner && owner.kind !== Job.kind) return false;
  const job = owner && cache.get(Job, keyAt({ namespace: pod.metadata.namespace, name: owner.name }));
  return !job || job.metadata.uid !== owner.uid || isJobFinished(job);
}

function* release(pod: Pod, context: Context): Reconcile {
  if (isAbandoned(pod, context))
    yield* context.api.removeFinalizer(Pod, pod, TRACKING_FINALIZER, "no Job is left to count it");
}

export const jobs: Controller = {
  name: "job",
  component: "job-controller",
  run(context) {
    const factory = new PodFactory(context, { owner: Job, child: Pod, selectorOf: (job: Job) => job.spec.selector });
    const memory: Memory = { factory, streaks: new Map(), released: new Set() };

    const abandonedPods = merge(
      context.changes(Pod).pipe(
        tap(
          ({ type, object }) =>
            (type === "delete" || !isTracked(object)) && memory.released.delete(object.metadata.uid),
        ),
        filter(({ object }) => isAbandoned(object, context)),
        map(keyOf),
      ),
      context.changes(Job).pipe(
        filter(({ type, object }) => type === "delete" || isJobFinished(object)),
        tap(({ object }) => memory.streaks.delete(object.metadata.uid)),
        mergeMap(({ object }) => context.cache.lookup(Pod, byController, object.metadata.uid).filter(isTracked)),
        map(({ metadata }) => keyAt(metadata)),
      ),
    );
    return merge(
      factory.keys().pipe(
        workQueue(context, { firstDelay: SECOND, maxDelay: MINUTE }),
        reconcile(context, Job, (job) => sync(job, memory)),
      ),
      abandonedPods.pipe(workQueue(context), reconcile(context, Pod, release)),
    );
  },
};
