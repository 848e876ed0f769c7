import {
  controllerOf,
  controllerReference,
  equal,
  hasFinalizer,
  isDeleting,
  type KubeObject,
  withMetadata,
} from "@orrery/model";
import {
  type Context,
  type Controller,
  onceQuiet,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { map, merge } from "rxjs";
import { Cluster, FINALIZERS, kindAt, LABELS, Machine, MachineDeployment, MachineSet, refTo } from "../api/index.ts";
import { clusterKeyOf } from "../machines/membership.ts";
import { isPaused } from "../pausing.ts";
import { stageOf } from "./deletion.ts";
import { type Family, familyOf } from "./family.ts";
import { clusterKeys, isComplete } from "./references.ts";
import { statusOf } from "./status.ts";

function* takeOver(cluster: Cluster, part: KubeObject | undefined, { api, catalog }: Context): Reconcile {
  const kind = part && kindAt(catalog, refTo(part));
  if (!kind || controllerOf(part)) return;
  const { name, uid } = cluster.metadata;
  const { labels, ownerReferences = [] } = part.metadata;
  const owned = withMetadata(part, {
    labels: { ...labels, [LABELS.clusterName]: name },
    ownerReferences: [...ownerReferences.filter((owner) => owner.uid !== uid), controllerReference(cluster)],
  });
  yield* api.update(kind, owned, `the Cluster ${name} refers to it`);
}

function* serve(cluster: Cluster, { infrastructure, controlPlane }: Family, context: Context): Reconcile<Cluster> {
  const { api } = context;
  if (!hasFinalizer(cluster, FINALIZERS.cluster)) {
    const finalizers = [...(cluster.metadata.finalizers ?? []), FINALIZERS.cluster];
    return yield* api.update(Cluster, withMetadata(cluster, { finalizers }), "its parts must go before it does");
  }
  for (const part of [infrastructure, controlPlane]) yield* takeOver(cluster, part, context);
  const controlPlaneEndpoint = [infrastructure, controlPlane]
    .map((part) => part?.spec?.controlPlaneEndpoint)
    .find(isComplete);
  if (!controlPlaneEndpoint || isComplete(cluster.spec.controlPlaneEndpoint)) return cluster;
  return yield* api.update(
    Cluster,
    { ...cluster, spec: { ...cluster.spec, controlPlaneEndpoint } },
    "its provider has an endpoint",
  );
}

function* dismantle(cluster: Cluster, family: Family, { api, catalog }: Context): Reconcile {
  const stage = stageOf(family);
  if (!stage) {
    if (!hasFinalizer(cluster, FINALIZERS.cluster)) return;
    return yield* api.removeFinalizer(Cluster, cluster, FINALIZERS.cluster, "all its parts are gone");
  }
  const uids = new Set(stage.left.map(({ metadata }) => metadata.uid));
  for (const part of stage.left) {
    const kind = kindAt(catalog, refTo(part));
    // What has an owner among the others is deleted by that owner.
    if (!kind || isDeleting(part) || uids.has(controllerOf(part)?.uid ?? "")) continue;
    // The simulated control plane has no finalizer, so the garbage collector holds it until its Machines are gone.
    const options = part === family.controlPlane ? { propagationPolicy: "Foreground" } : {};
    yield* tolerating("NotFound", api.delete(kind, part, `the Cluster ${cluster.metadata.name} is deleted`, options));
  }
}

function* sync(seen: Cluster, context: Context): Reconcile {
  const family = familyOf(seen, context);
  const cluster = isDeleting(seen) || isPaused(seen) ? seen : yield* serve(seen, family, context);
  const status = statusOf(cluster, family, context.now());
  if (!equal(status, cluster.status)) yield* context.api.updateStatus(Cluster, cluster, status, "it sums up its parts");
  if (isDeleting(cluster) && !isPaused(cluster)) yield* dismantle(cluster, family, context);
}

/** Ties a Cluster to its infrastructure and control plane, sums them up with its Machines, and takes them down in order. */
export const clusters: Controller["run"] = (context) =>
  merge(
    clusterKeys(context),
    merge(context.changes(MachineDeployment), context.changes(MachineSet), context.changes(Machine)).pipe(
      map(({ object }) => clusterKeyOf(object)),
      onceQuiet(context),
    ),
  ).pipe(workQueue(context), reconcile(context, Cluster, sync));
