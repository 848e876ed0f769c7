import { isDeleting, type Key, SECOND, timestamp } from "@orrery/model";
import {
  type Context,
  type Controller,
  keyOf,
  onceQuiet,
  type Reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import { filter, map } from "rxjs";
import type { Binding, EvictionTask } from "../api/work.ts";
import { bindingAt, bindingChanges, bindingKindOf, recordOnBoth } from "../bindings.ts";

const GRACE_SECONDS = 600;

/** Whether the scheduler has placed the binding as it now is, and it is healthy everywhere. */
function isReplaced({ metadata, spec, status }: Binding): boolean {
  const health = new Map(status?.aggregatedStatus?.map((entry) => [entry.clusterName, entry.health]));
  const isScheduled = status?.schedulerObservedGeneration === metadata.generation;
  return isScheduled && (spec.clusters ?? []).every(({ name }) => health.get(name) === "Healthy");
}

function endOf(task: EvictionTask, binding: Binding): number {
  const { suppressDeletion, creationTimestamp = "", gracePeriodSeconds = GRACE_SECONDS } = task;
  if (suppressDeletion !== undefined) return suppressDeletion ? Infinity : -Infinity;
  return isReplaced(binding) ? -Infinity : Date.parse(creationTimestamp) + gracePeriodSeconds * SECOND;
}

function* setTasks(tasks: readonly EvictionTask[], binding: Binding, because: string, { api }: Context): Reconcile {
  const spec = { ...binding.spec, gracefulEvictionTasks: tasks.length > 0 ? tasks : undefined };
  yield* api.update(bindingKindOf(binding), { ...binding, spec }, because);
}

function* sync(key: Key, context: Context): Reconcile {
  const { api, cache } = context;
  const binding = bindingAt(key, cache);
  const tasks = binding?.spec.gracefulEvictionTasks;
  if (!binding || !tasks || isDeleting(binding)) return;
  const now = context.now();
  if (tasks.some((task) => !task.creationTimestamp)) {
    const dated = tasks.map((task) => ({ ...task, creationTimestamp: task.creationTimestamp ?? timestamp(now) }));
    return yield* setTasks(dated, binding, "an eviction's grace period starts", context);
  }
  const over = tasks.filter((task) => endOf(task, binding) <= now);
  if (over.length === 0) return yield* api.wakeAt(Math.min(...tasks.map((task) => endOf(task, binding))));

  const pending = tasks.filter((task) => !over.includes(task));
  const because = isReplaced(binding) ? "its new clusters are healthy" : "an eviction's grace is over";
  yield* setTasks(pending, binding, because, context);
  for (const { fromCluster } of over) {
    const message = `Evict from cluster ${fromCluster} succeed.`;
    yield* recordOnBoth(binding, "Normal", "EvictWorkloadFromClusterSucceed", message, api);
  }
}

/** Ends eviction tasks, and with them the Works in the clusters that were left. */
export const run: Controller["run"] = (context) =>
  bindingChanges(context).pipe(
    filter(({ object }) => object.spec.gracefulEvictionTasks !== undefined),
    map(keyOf),
    // A cluster that has just been given more replicas is still reported healthy with those that it had.
    onceQuiet(context),
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, context)),
  );
