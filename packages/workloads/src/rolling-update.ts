// The arithmetic of a rolling update, for ReplicaSets of pods and MachineSets of Machines alike.
import { scaled } from "@orrery/builtins";
import { compareText, counted, createdAt, type KubeObject } from "@orrery/model";

interface Sized {
  readonly spec: { readonly replicas?: number };
  readonly status?: { readonly availableReplicas?: number };
}

export interface Resize<T> {
  readonly set: T;
  readonly replicas: number;
  readonly because: string;
}

/** What a rollout keeps to: at most `maxReplicas` exist, and at least `minAvailable` are available. */
export interface Corridor {
  readonly maxReplicas: number;
  readonly minAvailable: number;
}

export interface RollingUpdate<T> extends Corridor {
  readonly replicas: number;
  /** Oldest first. */
  readonly old: readonly T[];
  /** How many replicas of all the sets count against `maxReplicas`. */
  readonly occupied: number;
  /** What a replica is, for the log. */
  readonly noun: string;
}

export const oldestFirst = (a: KubeObject, b: KubeObject): number =>
  createdAt(a) - createdAt(b) || compareText(a.metadata.name, b.metadata.name);

export const allSets = <T>({
  current,
  old,
}: {
  readonly current: T | undefined;
  readonly old: readonly T[];
}): readonly T[] => (current ? [...old, current] : old);

export const total = <T>(sets: readonly T[], count: (set: T) => number | undefined): number =>
  sets.reduce((sum, set) => sum + (count(set) ?? 0), 0);

export const wanted = (set: Sized): number => set.spec.replicas ?? 1;
export const available = (set: Sized): number => set.status?.availableReplicas ?? 0;

/** Percentages round to the safe side: the surge up, and what may be unavailable down. */
export function corridorOf(replicas: number, maxSurge: number | string, maxUnavailable: number | string): Corridor {
  const surge = scaled(maxSurge, replicas, Math.ceil);
  const unavailable = scaled(maxUnavailable, replicas, Math.floor);
  // If both round to nothing, no step would ever be allowed.
  const allowed = surge === 0 && unavailable === 0 ? 1 : unavailable;
  return { maxReplicas: replicas + surge, minAvailable: Math.max(replicas - allowed, 0) };
}

/** How large the current set may be at this moment. */
export const surgedSize = ({ replicas, maxReplicas, occupied }: RollingUpdate<Sized>, current?: Sized): number =>
  Math.min((current ? wanted(current) : 0) + Math.max(maxReplicas - occupied, 0), replicas);

/** A set that has just been shrunk may still report the replicas that it is about to lose. */
const lasting = (set: Sized): number => Math.min(available(set), wanted(set));

/** One step of a rolling update: grow the current set if there is room, or else shrink the old ones. */
export function rollOn<T extends Sized>(update: RollingUpdate<T>, current: T): Resize<T>[] {
  const { replicas, maxReplicas, minAvailable, old, noun } = update;
  const size = surgedSize(update, current);
  if (size !== wanted(current)) {
    const because = `wants ${replicas} of this template, within ${counted(maxReplicas, noun)} in all`;
    return [{ set: current, replicas: size, because }];
  }

  const sizes = new Map(old.map((set) => [set, wanted(set)]));
  const resizes: Resize<T>[] = [];
  /** Takes up to `count` replicas, oldest first, and no more from a set than it `offers`. */
  function shrink(count: number, offers: (set: T) => number, because: string): void {
    for (const [set, before] of sizes) {
      const taken = Math.min(offers(set), count);
      if (taken <= 0) continue;
      count -= taken;
      sizes.set(set, before - taken);
      resizes.push({ set, replicas: before - taken, because });
    }
  }

  // Replicas of the new template that are not available yet may never be, so they make no room.
  const room = total(old, wanted) + lasting(current) - minAvailable;
  shrink(room, (set) => wanted(set) - lasting(set), `old ${noun}s that are not available cost nothing to lose`);
  const inService = total([...old, current], lasting);
  shrink(inService - minAvailable, lasting, `has ${inService} available and must keep ${minAvailable}`);
  return resizes;
}
