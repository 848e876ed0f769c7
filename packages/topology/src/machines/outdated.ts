// What MachineDeployments and control planes share in telling old Machines from new.
import { fnv1a } from "@orrery/builtins";
import { createdAt, type KubeObject, withSortedKeys } from "@orrery/model";
import type { Rollout } from "../api/index.ts";

interface Owner {
  readonly spec: { readonly rollout?: Rollout };
}

/** When every Machine made before is to be replaced, or Infinity. */
export const rolloutTime = ({ spec }: Owner): number =>
  spec.rollout?.after ? Date.parse(spec.rollout.after) : Infinity;

export const hasExpired = (made: KubeObject, owner: Owner, now: number): boolean =>
  createdAt(made) < rolloutTime(owner) && rolloutTime(owner) <= now;

/** Of what Machines are made from, whatever the order of its keys. */
export const recipeHash = (recipe: unknown): number => fnv1a(Buffer.from(JSON.stringify(withSortedKeys(recipe))));
