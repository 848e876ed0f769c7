// How many pods there should be, as their controllers' scale subresources have it.
import { Deployment, type Pod } from "@orrery/builtins";
import { controllerOf, groupOf, keyAt, type KubeObject, type OwnerReference, refersTo, valueAt } from "@orrery/model";
import type { Context } from "@orrery/runtime";

/** The number of pods that a budget is about cannot be told. */
export class UnknownScale extends Error {
  override readonly name = "UnknownScale";
}

function scalableOwner({ metadata }: KubeObject, reference: OwnerReference, context: Context): KubeObject | undefined {
  const kind = context.catalog.stored(groupOf(reference.apiVersion), reference.kind);
  if (!kind) throw new UnknownScale(`no matches for kind "${reference.kind}" in version "${reference.apiVersion}"`);
  if (!kind.subresources.scale) throw new UnknownScale(`${kind.resource} does not implement the scale subresource`);
  const owner = context.cache.get(kind, keyAt({ namespace: metadata.namespace, name: reference.name }));
  if (owner?.metadata.uid !== reference.uid) return undefined;
  // During a rollout, it is the Deployment that knows how many pods there should be.
  const above = controllerOf(owner);
  return above && refersTo(above, Deployment) ? (scalableOwner(owner, above, context) ?? owner) : owner;
}

function replicasOf(owner: KubeObject, { catalog }: Context): number {
  const scale = catalog.stored(groupOf(owner.apiVersion), owner.kind)?.subresources.scale;
  const path = scale?.type === "view" ? scale.replicasPath : undefined;
  return Number(valueAt(owner, (path ?? "spec.replicas").split(".")) ?? 0);
}

/** The replicas that the pods' controllers want, in all. A pod without a controller adds nothing. */
export function wantedReplicas(pods: readonly Pod[], context: Context): number {
  const owners = new Set<KubeObject>();
  for (const pod of pods) {
    const reference = controllerOf(pod);
    if (!reference) continue;
    const owner = scalableOwner(pod, reference, context);
    if (!owner) throw new UnknownScale(`found no controllers for pod "${pod.metadata.name}"`);
    owners.add(owner);
  }
  return [...owners].reduce((sum, owner) => sum + replicasOf(owner, context), 0);
}
