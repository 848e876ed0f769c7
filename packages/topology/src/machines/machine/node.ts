// A Machine's Node is in another cluster of the world. They are matched by `spec.providerID`, never by name.
import { Node, Pod, PodDisruptionBudget } from "@orrery/builtins";
import {
  controllerOf,
  equal,
  type Index,
  isDeleting,
  type Key,
  keyOfObject,
  NO_TERMS,
  without,
  withMetadata,
} from "@orrery/model";
import { type ClusterView, type Context, fanOut, keyOf, type Reconcile } from "@orrery/runtime";
import { EMPTY, map, merge, mergeMap, type Observable } from "rxjs";
import { Cluster, Machine, NODE_ANNOTATIONS } from "../../api/index.ts";
import { byCluster, clusterKeyOf } from "../membership.ts";

const LABELS_FROM_MACHINE = "cluster.x-k8s.io/labels-from-machine";
/** The labels that a kubelet may not give its own Node, so that Cluster API does. */
const NODE_LABEL =
  /^(?:node-role\.kubernetes\.io|(?:[^/]+\.)?(?:node-restriction\.kubernetes\.io|node\.cluster\.x-k8s\.io))\//;

export const byProviderId: Index<Node | Machine> = ({ spec }) => (spec.providerID ? [spec.providerID] : NO_TERMS);
const goingByCluster: Index<Machine> = (machine) => (isDeleting(machine) ? byCluster(machine) : NO_TERMS);

/** A Node, and the cluster that it is in. */
export interface Host {
  readonly node: Node;
  readonly remote: ClusterView;
}

export function hostOf(machine: Machine, { fleet }: Context): Host | undefined {
  const remote = fleet.cluster(clusterKeyOf(machine));
  const [node] = remote?.cache.lookup<Node>(Node, byProviderId, machine.spec.providerID ?? "") ?? [];
  return remote && node && { node, remote };
}

/** The Machines whose Node has changed, or whose drain might now get further. */
export function machinesOfChangedNodes(context: Context): Observable<Key> {
  const { cache, fleet } = context;
  const watched = new WeakSet<object>();

  function watch(name: string): Observable<readonly Machine[]> {
    const remote = fleet.cluster(name);
    if (!remote || watched.has(remote.cache) || !cache.get(Cluster, name)) return EMPTY;
    watched.add(remote.cache);
    return merge(
      remote
        .changes(Node)
        .pipe(map(({ object }) => cache.lookup<Machine>(Machine, byProviderId, object.spec.providerID ?? ""))),
      merge(remote.changes(Pod), remote.changes(PodDisruptionBudget)).pipe(
        map(() => cache.lookup(Machine, goingByCluster, name)),
      ),
    );
  }

  return merge(
    merge(fleet.changes, context.changes(Cluster).pipe(map(keyOf))).pipe(mergeMap(watch)),
    fleet.changes.pipe(map((name) => cache.lookup<Machine>(Machine, byCluster, name))),
  ).pipe(fanOut((machines) => machines.map(keyOfObject)));
}

/** Writes on the Node whose it is. */
export function* markNode(machine: Machine, { node, remote }: Host): Reconcile {
  const { name, namespace = "", labels: machineLabels = {} } = machine.metadata;
  const owner = controllerOf(machine);
  const given = Object.entries(machineLabels).filter(([key]) => NODE_LABEL.test(key));
  const before = node.metadata.annotations?.[LABELS_FROM_MACHINE]?.split(",") ?? [];
  const labels = { ...without(node.metadata.labels, ...before), ...Object.fromEntries(given) };
  const annotations = {
    ...node.metadata.annotations,
    [NODE_ANNOTATIONS.machine]: name,
    [NODE_ANNOTATIONS.clusterName]: machine.spec.clusterName,
    [NODE_ANNOTATIONS.clusterNamespace]: namespace,
    ...(owner && { [NODE_ANNOTATIONS.ownerKind]: owner.kind, [NODE_ANNOTATIONS.ownerName]: owner.name }),
    [LABELS_FROM_MACHINE]: given
      .map(([key]) => key)
      .toSorted()
      .join(","),
  };
  if (equal(annotations, node.metadata.annotations) && equal(labels, node.metadata.labels ?? {})) return;
  yield* remote.api.update(Node, withMetadata(node, { labels, annotations }), `it is the Node of Machine ${name}`);
}
