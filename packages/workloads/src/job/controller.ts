import { isReady, Job, Pod } from "@orrery/builtins";
import { type ApiError, isDeleting, MINUTE, SECOND } from "@orrery/model";
import { checkPodLimit, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { filter, ignoreElements, merge, tap } from "rxjs";
import { PodFactory } from "../pod-factory.ts";
import { jobPod } from "../sites.ts";
import { account } from "./accounting.ts";
import { extendStreak, NO_STREAK, type Streak } from "./backoff.ts";
import { isJobFinished } from "./conditions.ts";
import { type Plan, planFor, wantedPods } from "./plan.ts";
import { templateFor, TRACKING_FINALIZER } from "./pods.ts";
import { noteSuspension, withClockStarted } from "./suspension.ts";
import { type Tally, tallyOf } from "./tally.ts";
import { Tracker } from "./tracker.ts";
import { deadlineOf, type Verdict, verdictOn } from "./verdict.ts";

const OWN_NAME = "kubernetes.io/job-controller";

/** What the controller remembers between reconciles. */
interface Memory {
  readonly factory: PodFactory<Job>;
  readonly tracker: Tracker;
  /** By the uid of the Job. */
  readonly streaks: Map<string, Streak>;
  /** The uids of the Jobs that it has ended, which a stale cache may still show as running. */
  readonly ended: Set<string>;
}

/** What one reconcile did to the pods, and the first refusal that it met. */
interface Done {
  readonly created: number;
  readonly deleted: readonly Pod[];
  readonly error?: ApiError;
}

const NOTHING: Done = { created: 0, deleted: [] };

function* stop(job: Job, { active }: Tally, verdict: Verdict, { factory }: Memory): Reconcile<Done> {
  return { ...NOTHING, ...(yield* factory.delete(job, active, verdict.message)) };
}

function* carryOut(job: Job, { toDelete, toCreate, retryAt, because }: Plan, memory: Memory): Reconcile<Done> {
  const { factory, tracker } = memory;
  const { context } = factory;
  if (toDelete.length > 0) {
    // A pod that we remove ourselves is no failure, so it must not stay to be counted.
    yield* tracker.release(toDelete, because);
    return { ...NOTHING, ...(yield* factory.delete(job, toDelete, because)) };
  }
  yield* context.api.wakeAt(retryAt);
  const orders = toCreate.map(({ index, replaces }) => ({
    template: templateFor(job, index, replaces),
    naming: context.name(jobPod, job, { owner: job.metadata.name, index }),
  }));
  return { ...NOTHING, ...(yield* factory.create(job, orders, because)) };
}

function withPodCounts(job: Job, { active, terminating }: Tally, { created, deleted }: Done): Job {
  const counts = {
    active: active.length + created - deleted.length,
    ready: active.filter(isReady).length - deleted.filter(isReady).length,
    terminating: terminating.length + deleted.length,
  };
  return { ...job, status: { ...job.status, ...counts } };
}

/** Counts the pods, decides whether the Job is over, starts or stops pods, and writes the count down. */
function* sync(cached: Job, memory: Memory): Reconcile {
  const { factory, tracker, streaks, ended } = memory;
  const { context } = factory;
  if (isJobFinished(cached) || ended.has(cached.metadata.uid)) return;
  if ((cached.spec.managedBy ?? OWN_NAME) !== OWN_NAME) return;
  const now = context.now();
  const hasCaughtUp = yield* factory.hasCaughtUp(cached);
  let job = withClockStarted(cached, now);
  const tally = tallyOf(job, yield* factory.claim(job), (pod) => tracker.holds(pod));
  const streak = extendStreak(streaks.get(job.metadata.uid) ?? NO_STREAK, tally);

  // No Job ends while it may have pods that the cache does not show. As upstream, the verdict comes before a resume
  // restarts the clock, so a Job that has passed its deadline while suspended fails when it is resumed.
  const verdict = hasCaughtUp ? verdictOn(job, tally, now) : undefined;
  let done = NOTHING;
  if (verdict) done = yield* stop(job, tally, verdict, memory);
  else if (hasCaughtUp && !isDeleting(job)) {
    checkPodLimit(job, "parallelism", wantedPods(job, tally));
    job = yield* noteSuspension(job, context);
    done = yield* carryOut(job, planFor(job, tally, streak, now), memory);
    yield* context.api.wakeAt(deadlineOf(job));
  }

  const isOver = yield* account(withPodCounts(job, tally, done), tally, verdict, tracker);
  if (isOver) ended.add(job.metadata.uid);
  streaks.set(job.metadata.uid, streak);
  if (done.error) throw done.error;
}

export const jobs: Controller = {
  name: "job",
  component: "job-controller",
  run(context) {
    const factory = new PodFactory(context, {
      owner: Job,
      child: Pod,
      selectorOf: (job: Job) => job.spec.selector,
      finalizers: [TRACKING_FINALIZER],
    });
    const memory: Memory = { factory, tracker: new Tracker(context), streaks: new Map(), ended: new Set() };
    return merge(
      factory.keys().pipe(
        workQueue(context, { firstDelay: SECOND, maxDelay: MINUTE }),
        reconcile(context, Job, (job) => sync(job, memory)),
      ),
      memory.tracker.releaseAbandoned(),
      context.changes(Job).pipe(
        filter(({ type }) => type === "delete"),
        tap(({ object }) => [memory.streaks, memory.ended].forEach((kept) => kept.delete(object.metadata.uid))),
        ignoreElements(),
      ),
    );
  },
};
