import { Secret } from "@orrery/builtins";
import { ApiError, byController, isDeleting, keyAt } from "@orrery/model";
import { type Context, type Controller, Expectations, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, tap } from "rxjs";
import { Cluster, type ControlPlane, LABELS, Machine, type ObjectRef } from "../api/index.ts";
import { clusterKeys, isComplete, isControlPlaneMachine } from "../cluster/references.ts";
import { report, whether } from "../conditions.ts";
import { controlPlaneOf } from "../control-plane.ts";
import { createMachine } from "../machines/create.ts";
import { syncInPlace } from "../machines/in-place.ts";
import { clusterKeyOf } from "../machines/membership.ts";
import { inWords } from "../machines/counts.ts";
import { rolloutTime } from "../machines/outdated.ts";
import { isPaused } from "../pausing.ts";
import { TemplateError } from "../templates/error.ts";
import { machineMetadata, orderFor, outdatedAmong } from "./control-plane-machines.ts";
import { type Move, nextMove } from "./control-plane-plan.ts";
import { statusOf } from "./control-plane-status.ts";
import { endpointFor } from "./infrastructure-cluster.ts";
import { runManaged } from "./managed-control-plane.ts";
import { reportAsProvider } from "./report.ts";
import { createClusterSecrets } from "./secrets.ts";

interface Subject {
  readonly cluster: Cluster;
  readonly plane: ControlPlane;
  readonly template: ObjectRef;
}

function* carryOut(
  move: Move,
  { cluster, plane, template }: Subject,
  context: Context,
  expectations: Expectations,
): Reconcile {
  if (move.type === "wait") return;
  expectations.expect(plane, move.type === "add" ? { creates: 1 } : { deletes: [move.machine] });
  try {
    if (move.type === "add")
      yield* createMachine(context, plane, orderFor(context, cluster, plane, template), move.because);
    else yield* context.api.delete(Machine, move.machine, move.because);
  } catch (error) {
    if (move.type === "add") expectations.writeOffCreates(plane, 1);
    else expectations.writeOffDelete(plane, move.machine);
    if (!(error instanceof ApiError || error instanceof TemplateError)) throw error;
    yield* context.api.record(
      plane,
      "Warning",
      move.type === "add" ? "FailedScaleUp" : "FailedScaleDown",
      error.message,
    );
    // A naming template is mended only by a change to the control plane, so there is no use in trying again.
    if (error instanceof ApiError) throw error;
  }
}

function* runMachines(subject: Subject, context: Context, expectations: Expectations): Reconcile {
  const { cluster, plane } = subject;
  const { api, cache } = context;
  // Until the cache shows our last write, its count of Machines would make us repeat it.
  const patience = expectations.unmetUntil(plane);
  if (patience !== undefined) return yield* api.wakeAt(patience);
  if (rolloutTime(plane) > context.now()) yield* api.wakeAt(rolloutTime(plane));

  const { replicas = 1, rollout, machineTemplate } = plane.spec;
  const machines = cache.lookup(Machine, byController, plane.metadata.uid);
  const outdated = outdatedAmong(machines, plane, context.now());
  const status = statusOf(cluster, plane, machines, outdated.length, context.now());
  yield* reportAsProvider(context, plane, { status }, inWords(status));
  for (const machine of machines.filter((each) => !isDeleting(each))) {
    const isUpToDate = whether("UpToDate", !outdated.includes(machine));
    yield* report(context, Machine, machine, {}, [isUpToDate], "its control plane has compared it with its spec");
    yield* syncInPlace(context, machine, machineMetadata(cluster, plane), machineTemplate?.spec ?? {});
  }
  const maxSurge = Number.parseInt(String(rollout?.strategy?.rollingUpdate?.maxSurge)) === 0 && replicas > 1 ? 0 : 1;
  yield* carryOut(nextMove({ machines, outdated, replicas, maxSurge }), subject, context, expectations);
}

function* sync(cluster: Cluster, context: Context, expectations: Expectations): Reconcile {
  const plane = controlPlaneOf(context, cluster);
  if (!plane || isDeleting(plane) || isDeleting(cluster) || isPaused(cluster, plane)) return;
  if (!cluster.spec.infrastructureRef && !isComplete(cluster.spec.controlPlaneEndpoint)) {
    const controlPlaneEndpoint = endpointFor(cluster, plane.spec.controlPlaneEndpoint);
    return yield* reportAsProvider(
      context,
      plane,
      { spec: { controlPlaneEndpoint } },
      "it brings its own infrastructure",
    );
  }
  if (cluster.status?.phase !== "Provisioned") return;
  yield* createClusterSecrets(context, cluster, plane);
  const template = plane.spec.machineTemplate?.spec?.infrastructureRef;
  yield* template ? runMachines({ cluster, plane, template }, context, expectations) : runManaged(context, plane);
}

/** Plays whatever a Cluster names as its control plane, as the kubeadm provider does. */
export const controlPlanes: Controller["run"] = (context) => {
  const expectations = new Expectations(context);
  return merge(
    clusterKeys(context),
    context.changes(Secret).pipe(
      filter(({ type }) => type === "delete"),
      map(({ object: { metadata } }) => keyAt({ ...metadata, name: metadata.labels?.[LABELS.clusterName] ?? "" })),
    ),
    context.changes(Machine).pipe(
      filter(({ object }) => isControlPlaneMachine(object)),
      tap((change) => expectations.observe(change)),
      map(({ object }) => clusterKeyOf(object)),
    ),
  ).pipe(
    workQueue(context),
    reconcile(context, Cluster, (cluster) => sync(cluster, context, expectations)),
  );
};
