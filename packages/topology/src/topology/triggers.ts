// Which changes concern which Clusters. A change of status hardly ever does.
import { equal, isDeleting, type Key, keyOfObject, type KubeObject, valueAt } from "@orrery/model";
import type { Change } from "@orrery/runtime";
import {
  byClass,
  Cluster,
  ClusterClass,
  Machine,
  MachineDeployment,
  MachineSet,
  type ObjectRef,
} from "../api/index.ts";
import { controlPlaneOf } from "../control-plane.ts";
import { partRefs } from "../machines/parts.ts";
import { isTemplate, pointsTo, type View } from "../references.ts";
import { classesUsing } from "./blueprint.ts";
import { byTopology, partsOf } from "./current.ts";

const essenceOf = (object: KubeObject) => [
  object.metadata.generation,
  object.metadata.labels,
  object.metadata.annotations,
  isDeleting(object),
  // How a control plane tells that it has finished an upgrade.
  valueAt(object.status, ["version"]),
];

const isEssential = ({ type, object, old }: Change): boolean =>
  type !== "update" || !old || !equal(essenceOf(old), essenceOf(object));

const clustersOf = ({ cache }: View, clusterClass: KubeObject): Key[] =>
  cache.lookup(Cluster, byClass, keyOfObject(clusterClass)).map(keyOfObject);

/** The references to templates in a Cluster's control plane and workers. */
function copiesInUse(view: View, cluster: Cluster): (ObjectRef | undefined)[] {
  const controlPlane = controlPlaneOf(view, cluster);
  const workers = [...partsOf(view, cluster, MachineDeployment), ...partsOf(view, cluster, MachineSet)];
  return [
    controlPlane?.spec.machineTemplate?.spec?.infrastructureRef,
    ...workers.flatMap(({ spec }) => partRefs(spec.template.spec)),
  ];
}

/** A copy that is made for an object which is then refused, and so deleted again, must not set off another try. */
function usersOf(view: View, copy: KubeObject): Key[] {
  return byTopology(copy).filter((key) => {
    const cluster = view.cache.get(Cluster, key);
    return cluster && copiesInUse(view, cluster).some((ref) => pointsTo(ref, copy));
  });
}

export function clustersConcerned(change: Change, view: View): readonly Key[] {
  const { type, resource, object, old = object } = change;
  if (resource === ClusterClass.resource) return clustersOf(view, object);
  if (resource === Machine.resource || resource === MachineSet.resource)
    return type === "update" ? [] : byTopology(object);
  if (resource === Cluster.resource) return isEssential(change) ? [change.key] : [];
  if (isTemplate(object)) {
    return [
      ...classesUsing(view, object).flatMap((clusterClass) => clustersOf(view, clusterClass)),
      ...usersOf(view, object),
    ];
  }
  const clusters = byTopology(old);
  return clusters.length > 0 && isEssential(change) ? clusters : [];
}
