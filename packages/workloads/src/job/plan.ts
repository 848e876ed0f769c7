import type { Job, Pod } from "@orrery/builtins";
import { MINUTE, SECOND } from "@orrery/model";
import { BURST } from "../pod-factory.ts";
import { leastAdvanced } from "../victims.ts";
import { earlierFailures, finishedAt, hasFailed, indexOf, isIndexed } from "./pods.ts";
import { countsAsFailure, type Tally } from "./tally.ts";

/** The failures since the last success. */
export interface Streak {
  readonly failures: number;
  readonly lastFailure: number;
}

export const NO_STREAK: Streak = { failures: 0, lastFailure: 0 };

export interface Plan {
  readonly toDelete: readonly Pod[];
  /** For an Indexed Job, each with its index and how often that has failed. */
  readonly toCreate: readonly { readonly index?: number; readonly failures: number }[];
  /** When a pod that is held back by earlier failures may be created, or Infinity. */
  readonly retryAt: number;
  readonly because: string;
}

export function extendStreak(streak: Streak, { newlySucceeded, newlyFailed }: Tally): Streak {
  const latest = (times: readonly number[]) => times.reduce((a, b) => Math.max(a, b), -Infinity);
  const lastSuccess = latest(newlySucceeded.map(finishedAt));
  const failures = newlyFailed.map(finishedAt).filter((time) => time > lastSuccess);
  const base = newlySucceeded.length > 0 ? NO_STREAK : streak;
  return failures.length === 0 ? base : { failures: base.failures + failures.length, lastFailure: latest(failures) };
}

const retryTime = ({ failures, lastFailure }: Streak): number =>
  failures === 0 ? 0 : lastFailure + Math.min(10 * SECOND * 2 ** (failures - 1), 10 * MINUTE);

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

/** With `backoffLimitPerIndex`, each index has a streak of its own, which its last failed pod carries. */
function streakOfIndex(job: Job, pods: readonly Pod[], index: number): Streak {
  const streaks = pods
    .filter((pod) => indexOf(pod) === index && hasFailed(pod, job))
    .map((pod) => ({
      failures: earlierFailures(pod) + Number(countsAsFailure(pod, job)),
      lastFailure: finishedAt(pod),
    }));
  return streaks.reduce((longest, streak) => (streak.failures >= longest.failures ? streak : longest), NO_STREAK);
}

function freeIndexes(job: Job, tally: Tally, count: number): number[] {
  const taken = tally.completedIndexes.union(tally.failedIndexes).with(tally.active.map(indexOf));
  const free: number[] = [];
  for (const index of taken.gaps(job.spec.completions ?? 0)) if (free.push(index) === count) break;
  return free;
}

export function planFor(job: Job, pods: readonly Pod[], tally: Tally, streak: Streak, now: number): Plan {
  const wanted = wantedPods(job, tally);
  const because = job.spec.suspend ? "the Job is suspended" : `wants ${wanted} active, sees ${tally.active.length}`;
  const toDelete = surplus(job, tally.active, wanted).slice(0, BURST);
  const awaited = job.spec.podReplacementPolicy === "Failed" ? tally.terminating : 0;
  const count = Math.min(wanted - tally.active.length - awaited, BURST);
  if (toDelete.length > 0 || count <= 0) return { toDelete, toCreate: [], retryAt: Infinity, because };

  const indexes = isIndexed(job) ? freeIndexes(job, tally, count) : Array.from({ length: count }, () => undefined);
  const slots = indexes.map((index) => {
    const own =
      index !== undefined && job.spec.backoffLimitPerIndex !== undefined ? streakOfIndex(job, pods, index) : streak;
    return { index, failures: own.failures, notBefore: retryTime(own) };
  });
  const retryAt = Math.min(...slots.map(({ notBefore }) => (notBefore > now ? notBefore : Infinity)));
  return { toDelete, toCreate: slots.filter(({ notBefore }) => notBefore <= now), retryAt, because };
}
