// The topology controller: it turns a Cluster's topology and its class into the objects that other controllers run.
import { ApiError, conditionStatus, equal, keyOfObject, timestamp, withCondition } from "@orrery/model";
import {
  type Change,
  type Context,
  Expectations,
  fanOut,
  type Outcome,
  type Reconcile,
  reconcile,
  workQueue,
} from "@orrery/runtime";
import { merge, type Observable, tap } from "rxjs";
import { Cluster, isManaged, MachineSet, type ManagedCluster } from "../api/index.ts";
import { InlinePatchError } from "../patches/index.ts";
import { isTemplate } from "../references.ts";
import { drawName } from "../sites.ts";
import { TemplateError } from "../templates/error.ts";
import { blueprintOf } from "./blueprint.ts";
import { CLASS_NOT_RECONCILED, failed, progressOf, SUCCEEDED, type Verdict, whyLeftAlone } from "./condition.ts";
import { byTopology, currentState } from "./current.ts";
import { desiredState } from "./desired.ts";
import { TopologyFault } from "./fault.ts";
import { LAST_APPLIED } from "./last-applied.ts";
import { deleteOldControlPlaneCopies } from "./control-plane-copies.ts";
import type { Namer } from "./parts.ts";
import { clustersConcerned } from "./triggers.ts";
import { planUpgrade } from "./upgrade.ts";
import { isRefusal, writeDesired } from "./write.ts";

function* report(cluster: Cluster, verdict: Verdict, context: Context): Reconcile {
  const conditions = withCondition(cluster.status?.conditions, {
    type: "TopologyReconciled",
    status: conditionStatus(verdict === SUCCEEDED),
    ...verdict,
    observedGeneration: cluster.metadata.generation,
    lastTransitionTime: timestamp(context.now()),
  });
  if (equal(conditions, cluster.status?.conditions)) return;
  yield* context.api.updateStatus(
    Cluster,
    cluster,
    { ...cluster.status, conditions },
    `its topology: ${verdict.reason}`,
  );
}

function* converge(cluster: ManagedCluster, context: Context, expectations: Expectations): Reconcile {
  const name: Namer = (site, inputs) => {
    const naming = drawName(context, site, cluster, inputs);
    return { name: naming.name, naming };
  };
  const blueprint = blueprintOf(cluster, context);
  const { metadata, status } = blueprint.clusterClass;
  if (status?.observedGeneration !== metadata.generation) return yield* report(cluster, CLASS_NOT_RECONCILED, context);

  const current = currentState(blueprint, context);
  const upgrade = planUpgrade(blueprint, current);
  const desired = desiredState(blueprint, current, upgrade, name);

  yield* deleteOldControlPlaneCopies(cluster, context);
  const latest = yield* writeDesired(cluster, desired, context, expectations);
  yield* report(latest, progressOf(cluster.spec.topology.version, current, upgrade), context);
}

/** Whatever mends one of these is a change that is watched, so there is no need to try again until then. */
const isLasting = (error: unknown): error is Error =>
  [TopologyFault, InlinePatchError, TemplateError].some((type) => error instanceof type) || isRefusal(error);

function* sync(cluster: Cluster, context: Context, expectations: Expectations): Reconcile {
  if (!isManaged(cluster)) return;
  const excuse = whyLeftAlone(cluster);
  if (excuse) return yield* report(cluster, excuse, context);
  // Names are random, so an object that the cache does not show yet would be made twice.
  const patience = expectations.unmetUntil(cluster);
  if (patience !== undefined) return yield* context.api.wakeAt(patience);

  try {
    yield* converge(cluster, context, expectations);
  } catch (error) {
    if (!(error instanceof Error) || ApiError.is(error, "Conflict")) throw error;
    yield* report((yield* context.api.get(Cluster, cluster.metadata)) ?? cluster, failed(error), context);
    if (!isLasting(error)) throw error;
  }
}

export function topologies(context: Context): Observable<Outcome> {
  const { cache, catalog } = context;
  const expectations = new Expectations(context);

  function observe({ type, resource, object }: Change): void {
    if (type !== "create" || object.metadata.annotations?.[LAST_APPLIED] === undefined) return;
    if (isTemplate(object) || resource === MachineSet.resource) return;
    for (const cluster of byTopology(object).flatMap((key) => cache.get(Cluster, key) ?? [])) {
      expectations.writeOffCreates(cluster, 1);
    }
  }

  return merge(
    context.changes().pipe(
      tap(observe),
      fanOut((change) => clustersConcerned(change, context)),
    ),
    // A provider's kind may be what a Cluster has been waiting for.
    catalog.redefined.pipe(fanOut(() => cache.all(Cluster).map(keyOfObject))),
  ).pipe(
    workQueue(context),
    reconcile(context, Cluster, (cluster) => sync(cluster, context, expectations)),
  );
}
