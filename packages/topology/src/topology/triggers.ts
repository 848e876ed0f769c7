// Which changes concern which Clusters. A change of status hardly ever does.
import { equal, isDeleting, type Key, keyOfObject, type KubeObject, valueAt } from "@orrery/model";
import type { Change } from "@orrery/runtime";
import { Cluster, ClusterClass, Machine, MachineSet } from "../api/index.ts";
import { byClass, classesUsing, type View } from "./blueprint.ts";
import { byTopology } from "./current.ts";
import { isTemplate, isUsed, usersOfCopies } from "./old-copies.ts";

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

/** A copy that is made for an object which is then refused, and so deleted again, must not set off another try. */
function usersOf(view: View, copy: KubeObject): Key[] {
  return byTopology(copy).filter((key) => {
    const cluster = view.cache.get(Cluster, key);
    return cluster && isUsed(copy, usersOfCopies(view, cluster));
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
