import { budgetsOf, isCoveredBy, isReady, Pod, PodDisruptionBudget, scaled, withAllowance } from "@orrery/builtins";
import {
  byNamespace,
  controllerOf,
  counted,
  equal,
  formatSelector,
  isDeleting,
  keyOfObject,
  MINUTE,
  own,
  timestamp,
  withCondition,
} from "@orrery/model";
import { type Context, type Controller, fanOut, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { map, merge } from "rxjs";
import { UnknownScale, wantedReplicas } from "./scale.ts";

/** How long a pod whose eviction was granted counts as gone, while it is not yet seen to be deleted. */
const DELETION_TIMEOUT = 2 * MINUTE;

const isRelative = ({ spec }: PodDisruptionBudget): boolean =>
  spec.maxUnavailable !== undefined || typeof spec.minAvailable === "string";

function targetsOf(budget: PodDisruptionBudget, pods: readonly Pod[], context: Context) {
  const { minAvailable, maxUnavailable } = budget.spec;
  const listed = minAvailable === undefined ? 0 : pods.length;
  const expectedPods = isRelative(budget) ? wantedReplicas(pods, context) : listed;
  const desiredHealthy =
    maxUnavailable === undefined
      ? scaled(minAvailable ?? 0, expectedPods, Math.ceil)
      : Math.max(expectedPods - scaled(maxUnavailable, expectedPods, Math.ceil), 0);
  return { expectedPods, desiredHealthy };
}

/** The evictions that were granted and have neither happened nor timed out. */
function pendingEvictions({ status }: PodDisruptionBudget, pods: readonly Pod[], now: number): Map<string, string> {
  const pending = new Map<string, string>();
  for (const pod of pods) {
    const granted = own(status.disruptedPods, pod.metadata.name);
    if (granted && !isDeleting(pod) && Date.parse(granted) + DELETION_TIMEOUT > now)
      pending.set(pod.metadata.name, granted);
  }
  return pending;
}

function* keepStatus(budget: PodDisruptionBudget, pods: readonly Pod[], context: Context): Reconcile {
  const { api } = context;
  const { expectedPods, desiredHealthy } = targetsOf(budget, pods, context);
  const pending = pendingEvictions(budget, pods, context.now());
  for (const granted of pending.values()) yield* api.wakeAt(Date.parse(granted) + DELETION_TIMEOUT);
  const currentHealthy = pods.filter(
    (pod) => isReady(pod) && !isDeleting(pod) && !pending.has(pod.metadata.name),
  ).length;
  const counts = {
    observedGeneration: budget.metadata.generation,
    disruptedPods: pending.size > 0 ? Object.fromEntries(pending) : undefined,
    disruptionsAllowed: expectedPods > 0 ? Math.max(currentHealthy - desiredHealthy, 0) : 0,
    currentHealthy,
    desiredHealthy,
    expectedPods,
    conditions: budget.status.conditions,
  };
  const status = withAllowance(counts, context.now());
  if (equal(status, budget.status)) return;
  const because = `needs ${counted(desiredHealthy, "healthy pod")}, sees ${currentHealthy}`;
  yield* api.updateStatus(PodDisruptionBudget, budget, status, because);
}

/** In doubt, no pod may be evicted. */
function* failSafe(budget: PodDisruptionBudget, message: string, context: Context): Reconcile {
  const { api } = context;
  const conditions = withCondition(budget.status.conditions, {
    type: "DisruptionAllowed",
    status: "False",
    observedGeneration: budget.status.observedGeneration,
    lastTransitionTime: timestamp(context.now()),
    reason: "SyncFailed",
    message,
  });
  const status = { ...budget.status, disruptionsAllowed: 0, conditions };
  if (equal(status, budget.status)) return;
  yield* api.record(
    budget,
    "Warning",
    "CalculateExpectedPodCountFailed",
    `Failed to calculate the number of expected pods: ${message}`,
  );
  yield* api.updateStatus(PodDisruptionBudget, budget, status, message);
}

const unmanagedMessage = ({ spec }: PodDisruptionBudget): string =>
  `Pods selected by this PodDisruptionBudget (selector: ${formatSelector(spec.selector ?? {})}) were found to be unmanaged. ` +
  "As a result, the status of the PDB cannot be calculated correctly, which may result in undefined behavior. " +
  'To account for these pods please set ".spec.minAvailable" field of the PDB to an integer value.';

function* sync(budget: PodDisruptionBudget, context: Context): Reconcile {
  const { cache, api } = context;
  const pods = cache
    .lookup(Pod, byNamespace, budget.metadata.namespace ?? "")
    .filter((pod) => isCoveredBy(budget, pod));
  if (pods.length === 0) yield* api.record(budget, "Normal", "NoPods", "No matching pods found");
  if (isRelative(budget) && pods.some((pod) => !controllerOf(pod)))
    yield* api.record(budget, "Warning", "UnmanagedPods", unmanagedMessage(budget));
  try {
    yield* keepStatus(budget, pods, context);
  } catch (error) {
    if (!(error instanceof UnknownScale)) throw error;
    yield* failSafe(budget, error.message, context);
  }
}

/** Keeps the status of each PodDisruptionBudget, by which the API server grants or refuses evictions. */
export const disruption: Controller = {
  name: "lifecycle.disruption",
  component: "controllermanager",
  run: (context) =>
    merge(
      context.changes(PodDisruptionBudget).pipe(map(keyOf)),
      context.changes(Pod).pipe(
        fanOut(({ object, old }) => [
          ...budgetsOf(object, context.cache),
          ...(old ? budgetsOf(old, context.cache) : []),
        ]),
        map(keyOfObject),
      ),
    ).pipe(workQueue(context), reconcile(context, PodDisruptionBudget, sync)),
};
