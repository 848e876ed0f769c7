// What a MachineDeployment does next, as pure functions.
import { counted, equal, isDeleting } from "@orrery/model";
import {
  allSets,
  type Corridor,
  corridorOf,
  oldestFirst,
  type Resize,
  type RollingUpdate,
  rollOn,
  surgedSize,
  total,
  wanted,
} from "@orrery/workloads";
import type { MachineDeployment, MachineSet, MachineSpec } from "../../api/index.ts";
import { hasExpired } from "../outdated.ts";

export interface Rollout {
  readonly deployment: MachineDeployment;
  /** The MachineSet whose Machines are up to date, if there is one yet. */
  readonly current: MachineSet | undefined;
  /** The others, oldest first. */
  readonly old: readonly MachineSet[];
}

/** What a Machine cannot change once it is made. */
const essence = ({ version, infrastructureRef, bootstrap, failureDomain }: MachineSpec) => ({
  version,
  infrastructureRef,
  bootstrap,
  failureDomain,
});

export function isUpToDate(set: MachineSet, deployment: MachineDeployment, now: number): boolean {
  return (
    !hasExpired(set, deployment, now) && equal(essence(set.spec.template.spec), essence(deployment.spec.template.spec))
  );
}

export function rolloutOf(deployment: MachineDeployment, sets: readonly MachineSet[], now: number): Rollout {
  const sorted = sets.toSorted(oldestFirst);
  const current = sorted.find((set) => !isDeleting(set) && isUpToDate(set, deployment, now));
  return { deployment, current, old: sorted.filter((set) => set !== current) };
}

export const isOnDelete = ({ spec }: MachineDeployment): boolean => spec.rollout?.strategy?.type === "OnDelete";

export function corridor(deployment: MachineDeployment): Corridor {
  const replicas = wanted(deployment);
  if (isOnDelete(deployment)) return { maxReplicas: replicas, minAvailable: replicas };
  const { maxSurge = 1, maxUnavailable = 0 } = deployment.spec.rollout?.strategy?.rollingUpdate ?? {};
  return corridorOf(replicas, maxSurge, maxUnavailable);
}

const existing = (set: MachineSet): number => set.status?.replicas ?? 0;
const isObserved = (set: MachineSet): boolean => set.status?.observedGeneration === set.metadata.generation;

function rollingUpdateOf(rollout: Rollout): RollingUpdate<MachineSet> {
  const { deployment, old } = rollout;
  // A Machine that is being drained is still paid for, so it takes up room until it is gone.
  const occupied = total(allSets(rollout), (set) => Math.max(wanted(set), existing(set)));
  return { ...corridor(deployment), replicas: wanted(deployment), old, occupied, noun: "Machine" };
}

export const initialSize = (rollout: Rollout): number => surgedSize(rollingUpdateOf(rollout));

/** Old sets shrink as their Machines are deleted, or as `replicas` falls, and the current one fills the gap. */
function onDeleteStep(rollout: Rollout, current: MachineSet): Resize<MachineSet>[] {
  const update = rollingUpdateOf(rollout);
  const size = surgedSize(update, current);
  if (size !== wanted(current))
    return [{ set: current, replicas: size, because: `wants ${counted(update.replicas, "Machine")} in all` }];

  const remaining = (set: MachineSet) => (isObserved(set) ? Math.min(wanted(set), existing(set)) : wanted(set));
  let excess = Math.max(total(rollout.old, remaining) + size - update.replicas, 0);
  return rollout.old.map((set) => {
    const taken = Math.min(remaining(set), excess);
    excess -= taken;
    return { set, replicas: remaining(set) - taken, because: "an old Machine that goes is not replaced in kind" };
  });
}

/** Follows `replicas` without moving the rollout on: the newest set in use grows, and the oldest shrink. */
function scaleOnly(rollout: Rollout): Resize<MachineSet>[] {
  const { replicas, maxReplicas } = rollingUpdateOf(rollout);
  const inUse = allSets(rollout).filter((set) => wanted(set) > 0);
  const because = `wants ${replicas}`;
  const newest = inUse.at(-1) ?? allSets(rollout).at(-1);
  const size = total(inUse, wanted);
  if (newest && size < replicas) return [{ set: newest, replicas: wanted(newest) + replicas - size, because }];
  let excess = Math.max(size - (inUse.length > 1 && replicas > 0 ? maxReplicas : replicas), 0);
  return inUse.map((set) => {
    const taken = Math.min(wanted(set), excess);
    excess -= taken;
    return { set, replicas: wanted(set) - taken, because };
  });
}

export function nextStep(rollout: Rollout): Resize<MachineSet>[] {
  const { deployment, current } = rollout;
  if (deployment.spec.paused || !current) return scaleOnly(rollout);
  return isOnDelete(deployment) ? onDeleteStep(rollout, current) : rollOn(rollingUpdateOf(rollout), current);
}

/** No history is kept: once a rollout is complete, the sets that it emptied go. */
export function emptiedSets({ deployment, current, old }: Rollout): MachineSet[] {
  const isComplete = current?.status?.availableReplicas === wanted(deployment);
  return isComplete ? old.filter((set) => wanted(set) === 0 && existing(set) === 0 && isObserved(set)) : [];
}
