import { describeObject, isDeleting, type KubeObject } from "@orrery/model";
import type { World } from "@orrery/world";

/** Something that a world at rest should not hold. */
export interface Leftover {
  readonly check: "stuck finalizer" | "missing owner";
  /** The same in two runs that give the object different random names. */
  readonly identity: string;
  readonly message: string;
  readonly object: KubeObject;
}

function* leftoversIn(objects: readonly KubeObject[], cluster: string, where: string): Iterable<Leftover> {
  const uids = new Set(objects.map(({ metadata }) => metadata.uid));
  for (const object of objects) {
    const { namespace, name, generateName, finalizers = [], ownerReferences = [] } = object.metadata;
    const leftover = (check: Leftover["check"], culprit: string, complaint: string): Leftover => ({
      check,
      identity: `${cluster} ${object.kind} ${namespace} ${generateName ?? name} ${check} ${culprit}`,
      message: `${describeObject(object)}${where} ${complaint}`,
      object,
    });
    for (const finalizer of isDeleting(object) ? finalizers : [])
      yield leftover("stuck finalizer", finalizer, `is never deleted: nothing removes its finalizer ${finalizer}`);
    for (const owner of ownerReferences.filter(({ uid }) => !uids.has(uid)))
      yield leftover("missing owner", owner.kind, `is left behind: its owner, ${owner.kind} ${owner.name}, is gone`);
  }
}

export const leftoversOf = ({ clusters }: World): Leftover[] =>
  clusters.flatMap(({ name, api }) => {
    const { objects } = api.store;
    const all = objects.resourcesInUse().flatMap((resource) => objects.table({ resource }).all());
    return [...leftoversIn(all, name, clusters.length > 1 ? ` in ${name}` : "")];
  });
