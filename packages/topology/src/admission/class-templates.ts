// The templates that a class points to, and what may become of them.
import { groupOf } from "@orrery/model";
import type { ClusterClass, TemplateRef } from "../api/index.ts";

export interface Slot {
  /** The same in any class that has this slot, wherever its worker class stands in the list. */
  readonly id: string;
  /** The path to the part of the class that it belongs to. */
  readonly owner: string;
  /** Which of its worker class's templates it is. */
  readonly role?: "bootstrap" | "infrastructure";
  readonly ref: TemplateRef;
}

export function slotsOf({ spec: { infrastructure, controlPlane, workers } }: ClusterClass): Slot[] {
  const ofCluster = Object.entries({
    "spec.infrastructure": infrastructure,
    "spec.controlPlane": controlPlane,
    "spec.controlPlane.machineInfrastructure": controlPlane.machineInfrastructure,
  }).flatMap(([owner, part]) => (part ? [{ id: owner, owner, ref: part.templateRef }] : []));
  const ofWorkers = (["machineDeployments", "machinePools"] as const).flatMap((list) =>
    (workers?.[list] ?? []).flatMap((worker, index) =>
      (["bootstrap", "infrastructure"] as const).map((role) => ({
        id: `${list}/${role}/${worker.class}`,
        owner: `spec.workers.${list}[${index}]`,
        role,
        ref: worker[role].templateRef,
      })),
    ),
  );
  return [...ofCluster, ...ofWorkers];
}

export const isTemplateKind = (kind: string): boolean => /.Template$/.test(kind);

export interface Retyping {
  readonly slot: Slot;
  readonly what: "group" | "kind";
  readonly from: string;
  readonly to: string;
}

/** Where one class has a template of another type than the other. A bootstrap template may be of any. */
export function retypings(old: readonly Slot[], slots: readonly Slot[]): Retyping[] {
  return slots.flatMap((slot) => {
    const before = old.find(({ id }) => id === slot.id)?.ref;
    if (!before || slot.role === "bootstrap") return [];
    const changes: Retyping[] = [
      { slot, what: "group", from: groupOf(before.apiVersion), to: groupOf(slot.ref.apiVersion) },
      { slot, what: "kind", from: before.kind, to: slot.ref.kind },
    ];
    return changes.filter(({ from, to }) => from !== to);
  });
}
