import { compareText, controllerOf, describeObject, type KubeObject } from "@orrery/model";
import type { Cluster } from "@orrery/world";

/** Every cluster has these, so they say nothing about a scenario. */
const GIVEN =
  /^(Namespace (default|kube-(system|public|node-lease))|Node node-\d+|PriorityClass system-.*|Service default\/kubernetes|ServiceAccount .*\/default|ConfigMap .*\/kube-root-ca\.crt)$/;

function treeOf({ api }: Cluster): string[] {
  const { objects } = api.store;
  const all = objects
    .resourcesInUse()
    .filter((resource) => resource !== "events")
    .flatMap((resource) => objects.table({ resource }).all())
    .filter((object) => !GIVEN.test(describeObject(object)))
    .toSorted((a, b) => compareText(describeObject(a), describeObject(b)));

  const children = new Map(all.map(({ metadata }) => [metadata.uid, new Array<KubeObject>()]));
  const siblingsOf = (object: KubeObject) =>
    children.get((controllerOf(object) ?? object.metadata.ownerReferences?.[0])?.uid ?? "");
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
    lines.push("  ".repeat(depth) + (depth === 1 ? describeObject(object) : `${object.kind} ${object.metadata.name}`));
    for (const child of children.get(object.metadata.uid)?.toReversed() ?? [])
      pending.push({ object: child, depth: depth + 1 });
  }
  return lines;
}

/** The objects of each cluster, each under its owner. */
export const nameTree = (clusters: readonly Cluster[]): string[] =>
  clusters.flatMap((cluster) => [`cluster ${cluster.name}`, ...treeOf(cluster)]);
