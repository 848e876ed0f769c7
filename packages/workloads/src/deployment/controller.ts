import { Deployment, type DeploymentStatus, isFinished, Pod, ReplicaSet } from "@orrery/builtins";
import { byController, counted, isDeleting, SECOND } from "@orrery/model";
import {
  adoptersOf,
  type Change,
  claim,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  ownerKeys,
  type Ownership,
  type Reconcile,
  reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import { ROLLBACK_TO } from "./annotations.ts";
import { createCurrent, refreshCurrent, resize } from "./replica-sets.ts";
import { type Rollout, rolloutOf } from "./rollout.ts";
import { countedStatus, isComplete, progressDeadline, rolloutStatus, withPauseNoted } from "./status.ts";
import { beyondHistory, emptyOldSets, rollingStep, scaleOnly, wasRescaled } from "./strategies.ts";

const ownership: Ownership<Deployment, ReplicaSet> = {
  owner: Deployment,
  child: ReplicaSet,
  selectorOf: (deployment) => deployment.spec.selector,
};

function* rollingUpdate(before: Rollout, context: Context): Reconcile<Rollout> {
  const rollout = before.current ? before : yield* createCurrent(before, context);
  return yield* resize(rollout, rollout.current ? rollingStep(rollout, rollout.current) : [], context);
}

function* recreate(rollout: Rollout, context: Context): Reconcile<Rollout> {
  const { deployment, current, old } = rollout;
  const stopping = emptyOldSets(rollout, "Recreate stops every old pod first");
  // A ReplicaSet does not count a terminating pod, but its containers may still be running.
  const hasPods = (set: ReplicaSet) =>
    set.status.replicas > 0 || !context.cache.lookup(Pod, byController, set.metadata.uid).every(isFinished);
  if (stopping.length > 0 || old.some(hasPods)) return yield* resize(rollout, stopping, context);
  if (!current) return yield* createCurrent(rollout, context);
  const filling = { set: current, replicas: deployment.spec.replicas, because: "no old pod is left" };
  return yield* resize(rollout, [filling], context);
}

function* pruneHistory(rollout: Rollout, { api }: Context): Reconcile {
  const because = `keeps ${counted(rollout.deployment.spec.revisionHistoryLimit, "old revision")}`;
  for (const set of beyondHistory(rollout)) yield* tolerating("NotFound", api.delete(ReplicaSet, set, because));
}

function* report({ deployment }: Rollout, status: DeploymentStatus, { api }: Context): Reconcile {
  const because = `sees ${counted(status.replicas ?? 0, "pod")}, ${status.updatedReplicas} up to date, ${status.availableReplicas} available`;
  yield* api.updateStatus(Deployment, deployment, status, because);
}

/** Takes one step and stops. The ReplicaSets report back when the step has had its effect, which brings us here again. */
function* sync(deployment: Deployment, context: Context): Reconcile {
  const now = context.now();
  if (deployment.metadata.annotations?.[ROLLBACK_TO])
    context.notSimulated(deployment, `the annotation ${ROLLBACK_TO} is not simulated; put the old template back`);
  const sets = yield* claim(ownership, deployment, context);
  let rollout = yield* refreshCurrent(rolloutOf(withPauseNoted(deployment, now), sets), context);

  if (isDeleting(deployment)) return yield* report(rollout, countedStatus(rollout, now), context);
  if (deployment.spec.paused || wasRescaled(rollout)) {
    rollout = yield* resize(rollout, scaleOnly(rollout), context);
    if (deployment.spec.paused) yield* pruneHistory(rollout, context);
    return yield* report(rollout, countedStatus(rollout, now), context);
  }

  rollout = yield* (deployment.spec.strategy.type === "Recreate" ? recreate : rollingUpdate)(rollout, context);
  const status = rolloutStatus(rollout, now);
  if (isComplete(deployment, status)) yield* pruneHistory(rollout, context);
  yield* report(rollout, status, context);
  yield* context.api.wakeAt(progressDeadline(deployment, status) + SECOND);
}

export const deployments: Controller = {
  name: "deployment",
  component: "deployment-controller",
  run(context) {
    const { cache } = context;
    const [owners, adopters] = [ownerKeys(Deployment), adoptersOf(ownership, cache)];
    const recreatingOwners = (change: Change<Pod>) =>
      ownerKeys(ReplicaSet)(change)
        .flatMap((key) => cache.get(ReplicaSet, key) ?? [])
        .flatMap((object) => owners({ object }))
        .filter((key) => cache.get(Deployment, key)?.spec.strategy.type === "Recreate");

    return merge(
      context.changes(Deployment).pipe(map(keyOf)),
      context.changes(ReplicaSet).pipe(fanOut((change) => [...owners(change), ...adopters(change)])),
      context.changes(Pod).pipe(
        filter(({ type, object }) => type === "delete" || isFinished(object)),
        fanOut(recreatingOwners),
      ),
    ).pipe(workQueue(context, { maxRetries: 15 }), reconcile(context, Deployment, sync));
  },
};
