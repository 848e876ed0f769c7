// The control plane's copy of a template is deleted as soon as it is replaced. An old MachineSet may still have to make
// a Machine from a worker's copy, so that one is left to the set's finalizer.
import type { KubeObject } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { type Cluster, kindAt, LABELS, refTo } from "../api/index.ts";
import { controlPlaneOf } from "../control-plane.ts";
import { discard, pointsTo } from "../references.ts";
import { partsOf } from "./current.ts";
import { LAST_APPLIED } from "./last-applied.ts";

const isControlPlaneCopy = ({ metadata: { labels, annotations } }: KubeObject): boolean =>
  annotations?.[LAST_APPLIED] !== undefined && labels?.[LABELS.workerName] === undefined;

export function* deleteOldControlPlaneCopies(cluster: Cluster, context: Context): Reconcile {
  const { api, cache, catalog } = context;
  const controlPlane = controlPlaneOf(context, cluster);
  if (!controlPlane) return;
  const inUse = controlPlane.spec.machineTemplate?.spec?.infrastructureRef;
  const unused = cache
    .resourcesInUse()
    .flatMap((resource) => (resource.includes("templates.") && catalog.storageOf(resource)) || [])
    .flatMap((kind) => partsOf(context, cluster, kind))
    .filter((copy) => isControlPlaneCopy(copy) && !pointsTo(inUse, copy));
  if (unused.length === 0) return;

  // A cache that shows a new copy, but not yet the reference to it, would have it deleted.
  const kind = kindAt(catalog, refTo(controlPlane));
  const live = kind && (yield* api.get(kind, controlPlane.metadata));
  if (live?.metadata.generation !== controlPlane.metadata.generation) return;
  for (const copy of unused) yield* discard(context, copy, "nothing refers to this copy any more");
}
