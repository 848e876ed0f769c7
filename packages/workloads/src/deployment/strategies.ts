// What a Deployment does next, as pure functions: each looks at a rollout and says which ReplicaSets to resize.
import type { ReplicaSet } from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import { DESIRED_REPLICAS, MAX_REPLICAS, numberIn, revisionOf } from "./annotations.ts";
import { allSets, available, corridor, oldestFirst, type Rollout, total, wanted } from "./rollout.ts";

export interface Resize {
  readonly set: ReplicaSet;
  readonly replicas: number;
  readonly because: string;
}

const nonEmpty = (sets: readonly ReplicaSet[]): ReplicaSet[] => sets.filter((set) => wanted(set) > 0);

/** How large the current ReplicaSet may be at this moment. */
export function allowedSize(rollout: Rollout): number {
  const { deployment, current } = rollout;
  if (deployment.spec.strategy.type === "Recreate") return deployment.spec.replicas;
  const room = Math.max(corridor(deployment).maxPods - total(allSets(rollout), wanted), 0);
  return Math.min((current ? wanted(current) : 0) + room, deployment.spec.replicas);
}

/** A ReplicaSet that has just been shrunk may still report the pods that it is about to lose. */
const lasting = (set: ReplicaSet): number => Math.min(available(set), wanted(set));

/** One step of a rolling update: grow the current ReplicaSet if there is room, or else shrink the old ones. */
export function rollingStep(rollout: Rollout, current: ReplicaSet): Resize[] {
  const { deployment, old } = rollout;
  const { maxPods, minAvailable } = corridor(deployment);
  const size = allowedSize(rollout);
  if (size !== wanted(current)) {
    const because = `wants ${deployment.spec.replicas} of this template, within ${maxPods} pods in all`;
    return [{ set: current, replicas: size, because }];
  }

  const sizes = new Map(old.map((set) => [set, wanted(set)]));
  const resizes: Resize[] = [];
  /** Takes up to `count` replicas, oldest first, and no more from a ReplicaSet than it `offers`. */
  function shrink(count: number, offers: (set: ReplicaSet) => number, because: string): void {
    for (const [set, before] of sizes) {
      const taken = Math.min(offers(set), count);
      if (taken <= 0) continue;
      count -= taken;
      sizes.set(set, before - taken);
      resizes.push({ set, replicas: before - taken, because });
    }
  }

  // Pods of the new template that are not available yet may never be, so they make no room.
  const room = total(old, wanted) + lasting(current) - minAvailable;
  shrink(room, (set) => wanted(set) - lasting(set), "old pods that are not available cost nothing to lose");
  const inService = total(allSets(rollout), lasting);
  shrink(inService - minAvailable, lasting, `has ${inService} available and must keep ${minAvailable}`);
  return resizes;
}

export const emptyOldSets = ({ old }: Rollout, because: string): Resize[] =>
  nonEmpty(old).map((set) => ({ set, replicas: 0, because }));

/** Whether `replicas` has changed since the ReplicaSets were last resized. */
export function wasRescaled(rollout: Rollout): boolean {
  const sizes = nonEmpty(allSets(rollout)).map((set) => numberIn(set, DESIRED_REPLICAS));
  return sizes.some((size) => !Number.isNaN(size) && size !== rollout.deployment.spec.replicas);
}

/** Shares a change of size among the ReplicaSets in proportion, so that scaling neither hurries nor undoes a rollout. */
function inProportion({ deployment }: Rollout, sets: readonly ReplicaSet[], because: string): Resize[] {
  const maxPods = deployment.spec.replicas === 0 ? 0 : corridor(deployment).maxPods;
  let left = maxPods - total(sets, wanted);
  const direction = Math.sign(left);
  const largestFirst = sets.toSorted(
    (a, b) => wanted(b) - wanted(a) || (direction > 0 ? oldestFirst(b, a) : oldestFirst(a, b)),
  );
  const shares = largestFirst.map((set) => {
    const before = numberIn(set, MAX_REPLICAS) || (deployment.status.replicas ?? 0);
    const fair = before > 0 ? Math.round((wanted(set) * maxPods) / before) - wanted(set) : 0;
    const share = left === 0 ? 0 : direction > 0 ? Math.min(fair, left) : Math.max(fair, left);
    left -= share;
    return share;
  });
  return largestFirst.map((set, index) => {
    const replicas = Math.max(wanted(set) + (shares[index] ?? 0) + (index === 0 ? left : 0), 0);
    return { set, replicas, because };
  });
}

/** Follows `replicas` without moving the rollout on. */
export function scaleOnly(rollout: Rollout): Resize[] {
  const { deployment, current, old } = rollout;
  const { replicas, strategy } = deployment.spec;
  const because = `wants ${replicas}`;
  const sets = nonEmpty(allSets(rollout));
  if (sets.length <= 1) {
    const set = sets[0] ?? current ?? old.at(-1);
    return set ? [{ set, replicas, because }] : [];
  }
  const isSaturated =
    current && [wanted(current), available(current), numberIn(current, DESIRED_REPLICAS)].every((n) => n === replicas);
  if (isSaturated) return emptyOldSets(rollout, `has all ${replicas} available in the current template`);
  return strategy.type === "RollingUpdate" ? inProportion(rollout, sets, `${because}, shared in proportion`) : [];
}

/** The empty ReplicaSets that are past the history limit. */
export function beyondHistory({ deployment, old }: Rollout): ReplicaSet[] {
  const kept = old.filter((set) => !isDeleting(set)).toSorted((a, b) => revisionOf(a) - revisionOf(b));
  return kept
    .slice(0, Math.max(kept.length - deployment.spec.revisionHistoryLimit, 0))
    .filter(
      (set) =>
        wanted(set) === 0 && set.status.replicas === 0 && set.metadata.generation === set.status.observedGeneration,
    );
}
