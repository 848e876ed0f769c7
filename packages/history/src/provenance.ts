import type { Catalog } from "@orrery/apiserver";
import { controllerOf, keyAt, keyOfObject } from "@orrery/model";
import { type Pointer, trailOf } from "@orrery/propagation";
import type { Change, ChangeLog } from "@orrery/store";

/**
 * The objects on a hub that an object in a member stems from. The chain of causes cannot tell: it has the policy or the
 * template, whichever came last, and for a pod that replaces another it has neither.
 */
export class Provenance {
  readonly #histories = new Map<string, Change[]>();

  constructor(
    readonly log: ChangeLog,
    readonly catalog: Catalog,
  ) {}

  /** How the policy, the template, the binding and the Work began. Empty for what was not propagated. */
  of(change: Change): Change[] {
    const copy = this.#topmostOwner(change);
    const { policy, binding, work } = trailOf(copy.object);
    const carrier = work && this.#history(work.kind.resource, keyAt(work)).findLast(isBefore(copy));
    if (!carrier) return [];
    const onHub = (resource: string, key: string) =>
      this.#history(resource, key)
        .filter(isBefore(copy))
        .filter(({ cluster }) => cluster === carrier.cluster);
    const pointedAt = (pointer: Pointer | undefined) => (pointer ? onHub(pointer.kind.resource, keyAt(pointer)) : []);
    return [pointedAt(policy), onHub(copy.resource, keyOfObject(copy.object)), pointedAt(binding), pointedAt(work)]
      .map((history) => history.findLast(({ type }) => type === "create") ?? history[0])
      .filter((beginning) => beginning !== undefined);
  }

  /** As it was at the time of the change. */
  #topmostOwner(change: Change): Change {
    const owner = controllerOf(change.object);
    const kind = owner && this.catalog.stored(owner.apiVersion.split("/").at(-2) ?? "", owner.kind);
    if (!kind) return change;
    const namespace = kind.namespaced ? change.object.metadata.namespace : undefined;
    const owners = this.#history(kind.resource, keyAt({ namespace, name: owner.name })).filter(isBefore(change));
    const found = owners.findLast(({ object }) => object.metadata.uid === owner.uid);
    return found ? this.#topmostOwner(found) : change;
  }

  #history(resource: string, key: string): Change[] {
    const id = `${resource} ${key}`;
    const history = this.#histories.get(id) ?? [...this.log.read({ resource, key })];
    this.#histories.set(id, history);
    return history;
  }
}

const isBefore = (later: Change) => (change: Change) => change.version < later.version;
