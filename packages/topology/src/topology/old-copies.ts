// The control plane's copy of a template is deleted as soon as it is replaced. An old MachineSet may still have to make
// a Machine from a worker's copy, so that one is left to the set's finalizer.
import { isDeleting, type KubeObject } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import {
  type Cluster,
  type ControlPlane,
  kindAt,
  LABELS,
  MachineDeployment,
  MachineSet,
  type ObjectRef,
  refTo,
} from "../api/index.ts";
import { find, type View } from "./blueprint.ts";
import { partsOf } from "./current.ts";
import { LAST_APPLIED } from "./last-applied.ts";

interface User {
  readonly object: KubeObject;
  readonly refs: readonly (ObjectRef | undefined)[];
}

export const isTemplate = ({ kind }: KubeObject): boolean => kind.endsWith("Template");

export function usersOfCopies(view: View, cluster: Cluster): User[] {
  const { controlPlaneRef } = cluster.spec;
  const controlPlane = controlPlaneRef && find<ControlPlane>(view, cluster, controlPlaneRef);
  const workers = [...partsOf(view, cluster, MachineDeployment), ...partsOf(view, cluster, MachineSet)];
  return [
    ...(controlPlane
      ? [{ object: controlPlane, refs: [controlPlane.spec.machineTemplate?.spec?.infrastructureRef] }]
      : []),
    ...workers.map((object) => {
      const { bootstrap, infrastructureRef } = object.spec.template.spec;
      return { object, refs: [bootstrap.configRef, infrastructureRef] };
    }),
  ];
}

export const isUsed = ({ kind, metadata }: KubeObject, users: readonly User[]): boolean =>
  users.some(({ refs }) => refs.some((ref) => ref?.name === metadata.name && ref.kind === kind));

/** Deletes an object of any kind. */
export function* discard({ api, catalog }: Context, object: KubeObject, because: string): Reconcile {
  const kind = kindAt(catalog, refTo(object));
  if (kind && !isDeleting(object)) yield* tolerating("NotFound", api.delete(kind, object, because));
}

const isControlPlaneCopy = ({ metadata: { labels, annotations } }: KubeObject): boolean =>
  annotations?.[LAST_APPLIED] !== undefined && labels?.[LABELS.workerName] === undefined;

export function* deleteOldCopies(cluster: Cluster, context: Context): Reconcile {
  const { api, cache, catalog } = context;
  const { controlPlaneRef } = cluster.spec;
  const controlPlane = controlPlaneRef && find<ControlPlane>(context, cluster, controlPlaneRef);
  if (!controlPlane) return;
  const users = usersOfCopies(context, cluster);
  const unused = cache
    .resourcesInUse()
    .flatMap((resource) => (resource.includes("templates.") && catalog.storageOf(resource)) || [])
    .flatMap((kind) => partsOf(context, cluster, kind))
    .filter((copy) => isControlPlaneCopy(copy) && !isUsed(copy, users));
  if (unused.length === 0) return;

  // A cache that shows a new copy, but not yet the reference to it, would have it deleted.
  const kind = kindAt(catalog, refTo(controlPlane));
  const live = kind && (yield* api.get(kind, controlPlane.metadata));
  if (live?.metadata.generation !== controlPlane.metadata.generation) return;
  for (const copy of unused) yield* discard(context, copy, "nothing refers to this copy any more");
}
