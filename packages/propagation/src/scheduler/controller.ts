import { equal, isDeleting, isTrue, type Key, keyOfObject } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  type Reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, mergeMap } from "rxjs";
import { affinityMatches } from "../affinity.ts";
import { Cluster } from "../api/cluster.ts";
import type { Binding } from "../api/work.ts";
import { allBindings, bindingAt, bindingChanges } from "../bindings.ts";
import { isClone, takesOver } from "../migration/twins.ts";
import { failoverSetting } from "../settings.ts";
import { decide } from "./decide.ts";
import { acknowledge, publish } from "./publish.ts";
import { Refusal } from "./refusal.ts";
import { Retries } from "./retries.ts";
import { isSchedulable, reasonToSchedule } from "./when.ts";

const isPlaced = ({ metadata, status = {} }: Binding): boolean =>
  isTrue(status, "Scheduled") && status.schedulerObservedGeneration === metadata.generation;

function asksAnew(change: Change<Binding>): boolean {
  const { type, object, old } = change;
  // A new name is no reason to be scheduled again.
  if (!old) return !isClone(object);
  if (takesOver(change)) return !isPlaced(object);
  return (
    type === "delete" ||
    old.metadata.generation !== object.metadata.generation ||
    isSchedulable(old) !== isSchedulable(object)
  );
}

/** Of a cluster's status only the first report counts, with which it joins. A CRD that it gains later wakes nothing. */
const altersFit = ({ type, object, old }: Change<Cluster>): boolean =>
  !old ||
  type === "delete" ||
  isDeleting(old) !== isDeleting(object) ||
  !equal(old.metadata.labels, object.metadata.labels) ||
  !equal(old.spec, object.spec) ||
  !old.status?.apiEnablements !== !object.status?.apiEnablements;

function concerns({ spec, status }: Binding, cluster: Cluster): boolean {
  const { clusterAffinity, clusterAffinities } = spec.placement ?? {};
  const inUse = clusterAffinities?.find(({ affinityName }) => affinityName === status?.schedulerObservingAffinityName);
  const isTarget = () => spec.clusters?.some(({ name }) => name === cluster.metadata.name) ?? false;
  return !spec.clusters?.length || affinityMatches(inUse ?? clusterAffinity, cluster) || isTarget();
}

function* sync(key: Key, retries: Retries, context: Context): Reconcile {
  const { cache, settings } = context;
  retries.note(key);
  const binding = bindingAt(key, cache);
  if (!binding || !isSchedulable(binding)) return;
  const because = reasonToSchedule(binding, cache);
  if (!because) return yield* acknowledge(binding, context);

  const decision = decide(binding, cache.all(Cluster), settings.get(failoverSetting) ? context.now() : undefined);
  if (decision.result instanceof Refusal) retries.note(key, decision.result);
  yield* publish(binding, decision, because, context);
}

export const run: Controller["run"] = (context) => {
  const { cache } = context;
  const retries = new Retries(context);

  const concerned = ({ object, old = object }: Change<Cluster>): Key[] =>
    allBindings(cache)
      .filter((binding) => concerns(binding, object) || concerns(binding, old))
      .map(keyOfObject);

  return merge(
    bindingChanges(context).pipe(filter(asksAnew), map(keyOf)),
    context.changes(Cluster).pipe(filter(altersFit), fanOut(concerned)),
    context.changes(Cluster).pipe(mergeMap(() => retries.release())),
  ).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, retries, context)),
  );
};
