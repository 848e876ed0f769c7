// What a MachineDeployment does to its MachineSets just as a MachineSet does to its Machines.
import { hasFinalizer, isDeleting, type KubeObject } from "@orrery/model";
import { type Context, ORPHAN_FINALIZER, type Ownership, type Reconcile } from "@orrery/runtime";
import { ChildFactory } from "@orrery/workloads";
import type { MachineSet } from "../api/index.ts";
import { deleteUnusedTemplates } from "./templates.ts";

export const factoryOf = <Owner extends KubeObject, Child extends KubeObject>(
  context: Context,
  ownership: Ownership<Owner, Child>,
) =>
  new ChildFactory(context, ownership, ({ verb, child, refusal }) =>
    refusal
      ? `Failed to ${verb} ${ownership.child.kind}: ${refusal.message}`
      : `${verb === "create" ? "Created" : "Deleted"} ${ownership.child.kind} "${child}"`,
  );

/** Deletes those of the children that are not going already. */
export function* dismiss<Owner extends KubeObject, Child extends KubeObject>(
  factory: ChildFactory<Owner, Child>,
  owner: Owner,
  children: readonly Child[],
  because: string,
): Reconcile {
  const { error } = yield* factory.delete(
    owner,
    children.filter((child) => !isDeleting(child)),
    because,
  );
  if (error) throw error;
}

/** An owner that is deleted outlasts its children, so that whoever waits for it has waited for every Machine. */
export function* windUp<Owner extends MachineSet, Child extends KubeObject>(
  factory: ChildFactory<Owner, Child>,
  owner: Owner,
  children: readonly Child[],
  finalizer: string,
): Reconcile {
  const { context, ownership } = factory;
  if (hasFinalizer(owner, ORPHAN_FINALIZER) || !hasFinalizer(owner, finalizer)) return;
  if (children.length > 0) return yield* dismiss(factory, owner, children, `its ${owner.kind} is being deleted`);
  yield* deleteUnusedTemplates(owner, context);
  yield* context.api.removeFinalizer(ownership.owner, owner, finalizer, `it has no ${ownership.child.kind} left`);
}
