// How long a Job waits before it replaces a failed pod.
import type { Pod } from "@orrery/builtins";
import { MINUTE, SECOND } from "@orrery/model";
import { earlierAttempts, finishedAt } from "./pods.ts";
import type { Tally } from "./tally.ts";

/** The failures since the last success. */
export interface Streak {
  readonly failures: number;
  readonly lastFailure: number;
}

export const NO_STREAK: Streak = { failures: 0, lastFailure: 0 };

const latest = (times: readonly number[]): number => times.reduce((a, b) => Math.max(a, b), -Infinity);

export function extendStreak(streak: Streak, { newlySucceeded, newlyFailed }: Tally): Streak {
  const lastSuccess = latest(newlySucceeded.map(finishedAt));
  const failures = newlyFailed.map(finishedAt).filter((time) => time > lastSuccess);
  const base = newlySucceeded.length > 0 ? NO_STREAK : streak;
  return failures.length === 0 ? base : { failures: base.failures + failures.length, lastFailure: latest(failures) };
}

/** With `backoffLimitPerIndex`, each index has a streak of its own, which its last failed pod carries. */
export const streakOfIndex = (lastFailed: Pod | undefined): Streak =>
  lastFailed ? { failures: earlierAttempts(lastFailed) + 1, lastFailure: finishedAt(lastFailed) } : NO_STREAK;

export const retryTime = ({ failures, lastFailure }: Streak): number =>
  failures === 0 ? -Infinity : lastFailure + Math.min(10 * SECOND * 2 ** (failures - 1), 10 * MINUTE);
