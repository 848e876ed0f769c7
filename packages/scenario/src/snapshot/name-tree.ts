import { compareText, controllerOf, describeObject, type KubeObject, type Reader } from "@orrery/model";
import { BINDINGS, Work } from "@orrery/propagation";
import type { Cluster } from "@orrery/world";

/** Every cluster has these, so they say nothing about a scenario. */
const GIVEN =
  /^(Namespace (default|kube-(system|public|node-lease))|Node node-\d+|PriorityClass system-.*|Service default\/kubernetes|ServiceAccount .*\/default|ConfigMap .*\/kube-root-ca\.crt)$/;

const GIVEN_IN_HUBS = /^Namespace karmada-(system|cluster|es-.*)$/;

const isWork = ({ apiVersion, kind }: KubeObject): boolean => apiVersion === Work.apiVersion && kind === Work.kind;

/** A Work is in another namespace than its binding, so it has a label in place of an owner. */
function parentOf(object: KubeObject, objects: Reader): string | undefined {
  const { labels = {}, ownerReferences = [] } = object.metadata;
  const [binding] = isWork(object)
    ? Object.values(BINDINGS).flatMap(({ kind, byId, idLabel }) => objects.lookup(kind, byId, labels[idLabel] ?? ""))
    : [];
  return (binding?.metadata ?? controllerOf(object) ?? ownerReferences[0])?.uid;
}

function treeOf({ api, spec }: Cluster): string[] {
  const { objects } = api.store;
  const all = objects
    .resourcesInUse()
    .filter((resource) => resource !== "events")
    .flatMap((resource) => objects.table({ resource }).all())
    .filter(
      (object) => !GIVEN.test(describeObject(object)) && !(spec.hub && GIVEN_IN_HUBS.test(describeObject(object))),
    )
    .toSorted((a, b) => compareText(describeObject(a), describeObject(b)));

  const children = new Map(all.map(({ metadata }) => [metadata.uid, new Array<KubeObject>()]));
  const siblingsOf = (object: KubeObject) => children.get(parentOf(object, objects) ?? "");
  for (const object of all) siblingsOf(object)?.push(object);

  const lines: string[] = [];
  const shown = new Set<KubeObject>();
  // The roots first, and then whatever is left because its owners form a cycle.
  const pending = [...all.filter((object) => !siblingsOf(object)), ...all]
    .map((object) => ({ object, depth: 1 }))
    .toReversed();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { object, depth } = next;
    if (shown.size === shown.add(object).size) continue;
    lines.push(
      "  ".repeat(depth) +
        (depth === 1 || isWork(object) ? describeObject(object) : `${object.kind} ${object.metadata.name}`),
    );
    for (const child of children.get(object.metadata.uid)?.toReversed() ?? [])
      pending.push({ object: child, depth: depth + 1 });
  }
  return lines;
}

/** The objects of each cluster, each under its owner. */
export const nameTree = (clusters: readonly Cluster[]): string[] =>
  clusters.flatMap((cluster) => [`cluster ${cluster.name}`, ...treeOf(cluster)]);
