import { isActive, Pod, ReplicaSet, ReplicationController } from "@orrery/builtins";
import { type ApiError, booleanSetting, byController, controllerOf, counted, isDeleting } from "@orrery/model";
import {
  checkPodLimit,
  type Context,
  type Controller,
  type Ownership,
  reconcile,
  type Reconcile,
  workQueue,
} from "@orrery/runtime";
import { nextAvailability } from "../availability.ts";
import { BURST, PodFactory } from "../pod-factory.ts";
import { type PodSite, replicaSetPod, replicationControllerPod } from "../sites.ts";
import { cheapestToLose } from "../victims.ts";
import { type Failure, type Replicated, statusOf } from "./status.ts";

export const expectationsSetting = booleanSetting({
  id: "replicaset.expectations",
  description: "Whether a ReplicaSet waits for its cache to show its own writes before it acts again.",
  default: true,
});

/** The active pods of all the ReplicaSets that have the same owner as this one. */
function relatives(set: Replicated, { cache }: Context): Pod[] {
  const owner = controllerOf(set);
  const siblings = owner ? cache.lookup(ReplicaSet, byController, owner.uid) : [];
  return siblings.flatMap(({ metadata }) => cache.lookup(Pod, byController, metadata.uid)).filter(isActive);
}

/** Closes the gap between the pods that are wanted and those that are seen, whatever has opened it. */
function* resize<T extends Replicated>(
  set: T,
  pods: Pod[],
  factory: PodFactory<T>,
  site: PodSite,
): Reconcile<Failure | undefined> {
  const { context } = factory;
  const { replicas, template } = set.spec;
  const because = `wants ${replicas}, sees ${pods.length}`;
  const count = Math.min(Math.abs(replicas - pods.length), BURST);
  const failure = (reason: string, { error }: { error?: ApiError }) => error && { reason, error };

  if (pods.length < replicas) {
    checkPodLimit(set, "replicas", replicas);
    const order = { template, naming: context.name(site, set, { owner: set.metadata.name }) };
    const orders = Array.from({ length: count }, () => order);
    return failure("FailedCreate", yield* factory.create(set, orders, because));
  }
  if (pods.length > replicas) {
    const victims = pods.toSorted(cheapestToLose(relatives(set, context), context.now())).slice(0, count);
    return failure("FailedDelete", yield* factory.delete(set, victims, because));
  }
  return undefined;
}

function* sync<T extends Replicated>(set: T, factory: PodFactory<T>, site: PodSite): Reconcile {
  const { context } = factory;
  // Until the cache shows our last writes, its pod count would make us repeat them.
  const mayAct = !context.settings.get(expectationsSetting) || (yield* factory.hasCaughtUp(set));
  const pods = yield* factory.claim(set, isActive);
  const failure = mayAct && !isDeleting(set) ? yield* resize(set, pods, factory, site) : undefined;

  const status = statusOf(set, pods, failure, context.now());
  const because = `sees ${counted(status.replicas, "pod")}, ${status.readyReplicas} ready`;
  yield* context.api.updateStatus(factory.ownership.owner, set, status, because);
  if (failure) throw failure.error;
  yield* context.api.wakeAt(nextAvailability(set, pods, context.now()));
}

/** A ReplicationController is a ReplicaSet with a simpler selector, so one implementation serves both. */
function keepReplicas<T extends Replicated>(ownership: Ownership<T, Pod>, site: PodSite): Controller["run"] {
  return (context) => {
    const factory = new PodFactory(context, ownership);
    return factory.keys().pipe(
      workQueue(context),
      reconcile(context, ownership.owner, (set) => sync(set, factory, site)),
    );
  };
}

export const replicaSets: Controller = {
  name: "replicaset",
  component: "replicaset-controller",
  run: keepReplicas({ owner: ReplicaSet, child: Pod, selectorOf: (set) => set.spec.selector }, replicaSetPod),
};

/** Only its selector differs: labels that must be equal, which a ReplicaSet would write as `matchLabels`. */
export const replicationControllers: Controller = {
  name: "replicationcontroller",
  component: "replication-controller",
  run: keepReplicas(
    { owner: ReplicationController, child: Pod, selectorOf: (set) => ({ matchLabels: set.spec.selector }) },
    replicationControllerPod,
  ),
};
