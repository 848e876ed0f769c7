import { Pod, scaled } from "@orrery/builtins";
import { isDeleting, keyOfObject, SECOND, timestamp } from "@orrery/model";
import { type Context, type Controller, reconcile, type Reconcile, tolerating, workQueue } from "@orrery/runtime";
import type { Census } from "../per-node/census.ts";
import { CensusTaker } from "../per-node/census-taker.ts";
import { pinnedTo } from "../per-node/pinning.ts";
import { type Attempt, usualMessage } from "../child-factory.ts";
import { BURST, PodFactory } from "../pod-factory.ts";
import { broadcastJobPod } from "../sites.ts";
import { assessor, stateOf, type Tag } from "./assess.ts";
import { BroadcastJob, type BroadcastJobStatus, NAME_LABEL, UID_LABEL } from "./kind.ts";
import { deadlineOf, type Verdict, verdictOn } from "./verdict.ts";

type Factory = PodFactory<BroadcastJob>;

const labelsOf = ({ metadata }: BroadcastJob) => ({ [NAME_LABEL]: metadata.name, [UID_LABEL]: metadata.uid });

function messageOf(tried: Attempt): string | undefined {
  if (tried.verb === "create") return usualMessage(tried);
  return tried.refusal ? undefined : `Delete pod: ${tried.child}`;
}

/** Deletes the pods of nodes that no longer fit, and starts as many as parallelism allows. */
function* broadcast(job: BroadcastJob, census: Census<Tag>, factory: Factory): Reconcile<Error | undefined> {
  const surplus = census.tagged("surplus", BURST).flatMap((post) => post.surplus ?? []);
  const removal = yield* factory.delete(job, surplus, "its node no longer fits");
  if (isDeleting(job)) return removal.error;

  const room = scaled(job.spec.parallelism, census.count("desired"), Math.ceil) - census.count("active");
  const { metadata, spec } = job.spec.template;
  const template = { metadata: { ...metadata, labels: { ...metadata.labels, ...labelsOf(job) } }, spec };
  const orders = census.tagged("vacant", Math.min(room, BURST)).map(({ name }) => ({
    template: pinnedTo(name, template),
    naming: factory.context.name(broadcastJobPod, job, { owner: job.metadata.name }),
  }));
  const because = `${census.count("vacant")} of ${census.count("desired")} fitting nodes have had no pod`;
  return (yield* factory.create(job, orders, because)).error ?? removal.error;
}

function* finish(
  job: BroadcastJob,
  census: Census<Tag>,
  verdict: Verdict,
  factory: Factory,
): Reconcile<BroadcastJobStatus> {
  const { type, message, event } = verdict;
  const active = census
    .tagged("active")
    .flatMap(({ pods }) => pods.filter((pod) => stateOf(pod, job.spec) === "active"));
  // A job completes when the pods of the fitting nodes have ended. Any that is still active has lost its node.
  const { deleted, error } = yield* factory.delete(job, active, message);
  if (error) throw error;
  yield* factory.context.api.record(job, type === "Failed" ? "Warning" : "Normal", event.reason, event.message);
  const now = timestamp(factory.context.now());
  return {
    phase: type === "Failed" ? "failed" : "completed",
    active: 0,
    failed: census.count("failed") + deleted.length,
    completionTime: now,
    conditions: [{ type, status: "True", reason: type, message, lastProbeTime: now, lastTransitionTime: now }],
  };
}

function* expire(job: BroadcastJob, completionTime: string, context: Context): Reconcile {
  const seconds = job.spec.completionPolicy.ttlSecondsAfterFinished;
  if (seconds === undefined || isDeleting(job)) return;
  const expires = Date.parse(completionTime) + seconds * SECOND;
  if (context.now() < expires) return yield* context.api.wakeAt(expires);
  const because = `finished ${seconds}s ago, which is its time to live`;
  yield* tolerating("NotFound", context.api.delete(BroadcastJob, job, because));
}

function* sync(job: BroadcastJob, taker: CensusTaker<BroadcastJob, Tag>): Reconcile {
  const { factory } = taker;
  const { context } = factory;
  const { api } = context;
  if (job.status?.completionTime) {
    taker.forget(keyOfObject(job));
    return yield* expire(job, job.status.completionTime, context);
  }
  const census = (yield* factory.hasCaughtUp(job)) && (yield* taker.of(job, () => assessor(job.spec)));
  if (!census) return;

  const isHeldByFailure = job.spec.failurePolicy.type === "Pause" && census.count("failed") > 0;
  const isPaused = job.spec.paused || isHeldByFailure;
  const wasPaused = job.status?.phase === "paused";
  if (isHeldByFailure && !wasPaused) yield* api.record(job, "Warning", "Paused", "job is paused, due to failed pod");
  if (wasPaused && !isPaused) yield* api.record(job, "Normal", "Continue", "continue to process job");

  const status = {
    phase: isPaused ? "paused" : "running",
    startTime: job.status?.startTime ?? timestamp(context.now()),
    desired: census.count("desired"),
    active: census.count("active"),
    succeeded: census.count("succeeded"),
    failed: census.count("failed"),
  };
  const deadline = isPaused ? Infinity : deadlineOf(job, status.startTime);
  const verdict = isPaused ? undefined : verdictOn(job, census, deadline <= context.now());
  const ending = verdict && (yield* finish(job, census, verdict, factory));
  const error = isPaused || verdict ? undefined : yield* broadcast(job, census, factory);

  const because = verdict?.message ?? `${status.succeeded} of ${status.desired} nodes have succeeded`;
  yield* api.updateStatus(BroadcastJob, job, { ...status, ...ending }, because);
  if (!verdict) yield* api.wakeAt(deadline);
  if (error) throw error;
}

export const run: Controller["run"] = (context) => {
  const selectorOf = (job: BroadcastJob) => ({ matchLabels: labelsOf(job) });
  const factory = new PodFactory(context, { owner: BroadcastJob, child: Pod, selectorOf }, messageOf);
  const taker = new CensusTaker<BroadcastJob, Tag>(factory);
  return taker.keys().pipe(
    workQueue(context),
    reconcile(context, BroadcastJob, (job) => sync(job, taker)),
  );
};
