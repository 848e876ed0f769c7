import type { Job, Pod } from "@orrery/builtins";
import { BURST } from "../pod-factory.ts";
import { leastAdvanced } from "../victims.ts";
import { retryTime, type Streak, streakOfIndex } from "./backoff.ts";
import { indexOf, isIndexed } from "./pods.ts";
import type { Tally } from "./tally.ts";

/** A pod to create. That of an Indexed Job has an index, and may take over the count of failures from an earlier pod. */
interface Slot {
  readonly index?: number;
  readonly replaces?: Pod;
}

export interface Plan {
  readonly toDelete: readonly Pod[];
  readonly toCreate: readonly Slot[];
  /** When a pod that is held back by earlier failures may be created, or Infinity. */
  readonly retryAt: number;
  readonly because: string;
}

/** How many pods should be running now: as many as may run at once, but no more than have yet to succeed. */
export function wantedPods({ spec }: Job, { succeeded, active }: Tally): number {
  if (spec.suspend) return 0;
  // Without `completions`, one success means that the work is done: the others may finish, and none is added.
  if (spec.completions === undefined) return succeeded > 0 ? active.length : spec.parallelism;
  return Math.max(Math.min(spec.parallelism, spec.completions - succeeded), 0);
}

/** Pods with an index that is out of range or has a better pod already, and then as many more as are too many. */
function surplus(job: Job, active: readonly Pod[], wanted: number): Pod[] {
  if (!isIndexed(job) && active.length <= wanted) return [];
  const ranked = active.toSorted(leastAdvanced);
  const best = new Map(ranked.map((pod) => [indexOf(pod), pod]));
  const isNeeded = (pod: Pod) =>
    !isIndexed(job) || (indexOf(pod) < (job.spec.completions ?? 0) && best.get(indexOf(pod)) === pod);
  const needed = ranked.filter(isNeeded);
  return [...ranked.filter((pod) => !isNeeded(pod)), ...needed.slice(0, Math.max(needed.length - wanted, 0))];
}

/** The terminating pods that are not replaced before they have ended. */
const awaited = ({ spec }: Job, { terminating }: Tally): readonly Pod[] =>
  spec.podReplacementPolicy === "Failed" ? terminating : [];

function freeSlots(job: Job, tally: Tally, count: number): Slot[] {
  if (!isIndexed(job)) return Array.from({ length: count }, () => ({}));
  const taken = tally.completedIndexes
    .union(tally.failedIndexes)
    .with([...tally.active, ...awaited(job, tally)].map(indexOf));
  const slots: Slot[] = [];
  for (const index of taken.gaps(job.spec.completions ?? 0)) {
    slots.push({ index, replaces: tally.awaitingRetry.get(index) });
    if (slots.length === count) break;
  }
  return slots;
}

export function planFor(job: Job, tally: Tally, streak: Streak, now: number): Plan {
  const wanted = wantedPods(job, tally);
  const because = job.spec.suspend ? "the Job is suspended" : `wants ${wanted} active, sees ${tally.active.length}`;
  const toDelete = surplus(job, tally.active, wanted).slice(0, BURST);
  const count = Math.min(wanted - tally.active.length - awaited(job, tally).length, BURST);
  if (toDelete.length > 0 || count <= 0) return { toDelete, toCreate: [], retryAt: Infinity, because };

  const slots = freeSlots(job, tally, count);
  const dueAt = ({ replaces }: Slot) =>
    retryTime(job.spec.backoffLimitPerIndex === undefined ? streak : streakOfIndex(replaces));
  const retryAt = Math.min(...slots.map(dueAt).filter((time) => time > now));
  return { toDelete, toCreate: slots.filter((slot) => dueAt(slot) <= now), retryAt, because };
}
