import { equal, type Index, isDeleting, type Key, keyOfObject, SECOND, timestamp } from "@orrery/model";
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
import { EMPTY, filter, map, merge } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { BINDINGS } from "../api/marks.ts";
import type { Binding, TargetCluster } from "../api/work.ts";
import { bindingAt, bindingChanges, bindingKindOf } from "../bindings.ts";
import { toleratedUntil } from "../members/taints.ts";
import { takesOver } from "../migration/twins.ts";
import { failoverSetting } from "../settings.ts";

/** Evictions are paced, so that a taint put on by mistake can be taken off before it has moved everything. */
const EVICTION_SPACING = 2 * SECOND;

const byTarget: Index<Binding> = ({ spec }) => spec.clusters?.map(({ name }) => name) ?? [];

function evictionTime({ spec }: Binding, cluster: Cluster | undefined): number {
  const taints = cluster?.spec.taints?.filter(({ effect }) => effect === "NoExecute") ?? [];
  return Math.min(...taints.map((taint) => toleratedUntil(spec.placement, taint)));
}

/** The clusters become tasks, which keep their Works alive while the scheduler finds the replicas another place. */
function evicted({ spec }: Binding, from: readonly TargetCluster[], now: number): Binding["spec"] {
  const { clusters = [], gracefulEvictionTasks: tasks = [] } = spec;
  const added = from
    .filter(({ name }) => !tasks.some(({ fromCluster }) => fromCluster === name))
    .map(({ name, replicas }) => ({
      fromCluster: name,
      replicas,
      reason: "TaintUntolerated",
      producer: "TaintManager",
      purgeMode: spec.failover?.cluster?.purgeMode ?? "Gracefully",
      creationTimestamp: timestamp(now),
      clustersBeforeFailover: clusters.map((target) => target.name),
    }));
  const left = clusters.filter((target) => !from.includes(target));
  return { ...spec, clusters: left.length > 0 ? left : undefined, gracefulEvictionTasks: [...tasks, ...added] };
}

const altersSpec = ({ type, object, old }: Change): boolean => type === "delete" || !equal(old?.spec, object.spec);

/** When it is the turn of each binding that waits to be evicted. */
class Turns {
  readonly #times = new Map<Key, number>();
  #last = -Infinity;

  of(key: Key, now: number): number {
    const turn = this.#times.get(key) ?? (this.#last = Math.max(now, this.#last + EVICTION_SPACING));
    this.#times.set(key, turn);
    return turn;
  }

  delete(key: Key): void {
    this.#times.delete(key);
  }
}

function* sync(key: Key, turns: Turns, context: Context): Reconcile {
  const { api, cache } = context;
  const binding = bindingAt(key, cache);
  if (!binding || isDeleting(binding)) return turns.delete(key);
  const now = context.now();
  const targets = binding.spec.clusters ?? [];
  const timeOf = ({ name }: TargetCluster) => evictionTime(binding, cache.get(Cluster, name));
  const due = targets.filter((target) => timeOf(target) <= now);
  if (due.length === 0) {
    turns.delete(key);
    return yield* api.wakeAt(Math.min(...targets.map(timeOf)));
  }
  const turn = turns.of(key, now);
  if (turn > now) return yield* api.wakeAt(turn);
  const because = `it does not tolerate a NoExecute taint of ${due.map(({ name }) => name).join(", ")}`;
  yield* api.update(bindingKindOf(binding), { ...binding, spec: evicted(binding, due, now) }, because);
  turns.delete(key);
}

export const run: Controller["run"] = (context) => {
  const { cache, settings } = context;
  if (!settings.get(failoverSetting)) return EMPTY;
  const turns = new Turns();

  const placedOn = ({ key }: Change): Key[] =>
    Object.values(BINDINGS).flatMap(({ kind }) => cache.lookup(kind, byTarget, key).map(keyOfObject));

  return merge(
    bindingChanges(context).pipe(
      filter((change) => altersSpec(change) || takesOver(change)),
      map(keyOf),
    ),
    context.changes(Cluster).pipe(filter(altersSpec), fanOut(placedOn)),
  ).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, turns, context)),
  );
};
