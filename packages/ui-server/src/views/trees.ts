// Who stands under whom in one cluster, at one moment.
import { Event, Namespace, Node } from "@orrery/builtins";
import { BINDINGS, Cluster, executionSpace } from "@orrery/propagation";
import { SETUP_WRITER } from "@orrery/world";
import { addressOf, type Bodies, type Digest } from "./bodies.ts";
import type { Entry, Life } from "./log-index.ts";

export interface Tree {
  readonly entry: Entry;
  readonly digest: Digest;
  parent: Tree | undefined;
  readonly children: Tree[];
}

/** An object with more ancestors than this starts a tree of its own. */
const MAX_DEPTH = 16;

const NAMESPACE_DEFAULTS = "lifecycle.namespace-defaults";

const BINDING_RESOURCES = Object.values(BINDINGS).map(({ kind }) => kind.resource);

/** What every cluster or namespace starts with, and the namespaces in which a hub keeps its Works. */
function isFurniture({ resource, key, creator }: Life): boolean {
  if (resource === Node.resource || resource === Cluster.resource) return false;
  if (resource === Namespace.resource && key.startsWith(executionSpace(""))) return true;
  return creator === SETUP_WRITER || creator === NAMESPACE_DEFAULTS;
}

/** Owner references may form a ring, or a chain without end. */
function mustBeRoot(tree: Tree): boolean {
  const ancestors: Tree[] = [];
  for (let above = tree.parent; above && !ancestors.includes(above); above = above.parent) {
    if (above === tree || ancestors.push(above) > MAX_DEPTH) return true;
  }
  return false;
}

/**
 * Every object that is worth drawing, linked to its owner. They come by kind, and within a kind by age: an order that
 * does not depend on the moment, so that two objects never change places.
 */
export function treesAt(bodies: Bodies, cluster: string, version: number): Tree[] {
  const trees: Tree[] = [];
  const owners = new Map<string | undefined, Tree>();
  for (const resource of bodies.index.resourcesOf(cluster)) {
    if (resource === Event.resource) continue;
    const isBinding = BINDING_RESOURCES.includes(resource);
    for (const entry of bodies.index.existing(cluster, resource, version)) {
      if (isFurniture(entry.life)) continue;
      const tree = { entry, digest: bodies.digest(entry), parent: undefined, children: [] };
      trees.push(tree);
      owners.set(tree.digest.uid, tree);
      if (isBinding) owners.set(addressOf(resource, entry.life.key), tree);
    }
  }
  for (const tree of trees) {
    const { controller, binding, owners: uids } = tree.digest;
    tree.parent = owners.get(controller ?? binding) ?? owners.get(uids.find((uid) => owners.has(uid)));
  }
  for (const tree of trees) {
    if (mustBeRoot(tree)) tree.parent = undefined;
    tree.parent?.children.push(tree);
  }
  return trees;
}
