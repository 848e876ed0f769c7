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

/** One step of a rolling update: grow the current ReplicaSet if there is room, or else shrink the old ones. */
export function rollingStep(rollout: Rollout, current: ReplicaSet): Resize[] {
  const { maxPods, minAvailable } = corridor(rollout.deployment);
  const sets = allSets(rollout);
  const size = allowedSize(rollout);
  if (size !== wanted(current)) {
    const because = `wants ${rollout.deployment.spec.replicas} of this template, within ${maxPods} pods in all`;
    return [{ set: current, replicas: size, because }];
  }

  // Pods of the new template that are not available yet may never be, so they make no room.
  let room = total(sets, wanted) - minAvailable - (wanted(current) - available(current));
  if (room <= 0) return [];
  let spare = Math.max(total(sets, available) - minAvailable, 0);
  const because = `has ${total(sets, available)} available and must keep ${minAvailable}`;
  return nonEmpty(rollout.old).flatMap((set) => {
    // Unavailable pods cost nothing to lose, so they go first.
    const unavailable = Math.min(Math.max(wanted(set) - available(set), 0), room);
    const healthy = Math.min(wanted(set) - unavailable, spare);
    room -= unavailable;
    spare -= healthy;
    return unavailable + healthy > 0 ? [{ set, replicas: wanted(set) - unavailable - healthy, because }] : [];
  });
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
  const { maxPods } = corridor(deployment);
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
