// What a Deployment does next, as pure functions: each looks at a rollout and says which ReplicaSets to resize.
import type { ReplicaSet } from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import {
  allSets,
  available,
  oldestFirst,
  type Resize as SetResize,
  type RollingUpdate,
  rollOn,
  surgedSize,
  total,
  wanted,
} from "../rolling-update.ts";
import { DESIRED_REPLICAS, MAX_REPLICAS, numberIn, revisionOf } from "./annotations.ts";
import { corridor, type Rollout } from "./rollout.ts";

export type Resize = SetResize<ReplicaSet>;

const nonEmpty = (sets: readonly ReplicaSet[]): ReplicaSet[] => sets.filter((set) => wanted(set) > 0);

function rollingUpdateOf(rollout: Rollout): RollingUpdate<ReplicaSet> {
  const { deployment, old } = rollout;
  const occupied = total(allSets(rollout), wanted);
  return { ...corridor(deployment), replicas: deployment.spec.replicas, old, occupied, noun: "pod" };
}

/** How large the current ReplicaSet may be at this moment. */
export function allowedSize(rollout: Rollout): number {
  const { replicas, strategy } = rollout.deployment.spec;
  return strategy.type === "Recreate" ? replicas : surgedSize(rollingUpdateOf(rollout), rollout.current);
}

export const rollingStep = (rollout: Rollout, current: ReplicaSet): Resize[] =>
  rollOn(rollingUpdateOf(rollout), current);

export const emptyOldSets = ({ old }: Rollout, because: string): Resize[] =>
  nonEmpty(old).map((set) => ({ set, replicas: 0, because }));

/** Whether `replicas` has changed since the ReplicaSets were last resized. */
export function wasRescaled(rollout: Rollout): boolean {
  const sizes = nonEmpty(allSets(rollout)).map((set) => numberIn(set, DESIRED_REPLICAS));
  return sizes.some((size) => !Number.isNaN(size) && size !== rollout.deployment.spec.replicas);
}

/** Shares a change of size among the ReplicaSets in proportion, so that scaling neither hurries nor undoes a rollout. */
function inProportion({ deployment }: Rollout, sets: readonly ReplicaSet[], because: string): Resize[] {
  const allowed = deployment.spec.replicas === 0 ? 0 : corridor(deployment).maxReplicas;
  let left = allowed - total(sets, wanted);
  const direction = Math.sign(left);
  const largestFirst = sets.toSorted(
    (a, b) => wanted(b) - wanted(a) || (direction > 0 ? oldestFirst(b, a) : oldestFirst(a, b)),
  );
  const shares = largestFirst.map((set) => {
    const before = numberIn(set, MAX_REPLICAS) || (deployment.status.replicas ?? 0);
    const fair = before > 0 ? Math.round((wanted(set) * allowed) / before) - wanted(set) : 0;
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
