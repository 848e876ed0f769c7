import { SECOND, timestamp } from "@orrery/model";
import { expect, test } from "vitest";
import { extendStreak, NO_STREAK, retryTime } from "./backoff.ts";

const endedAt = (seconds) => ({
  metadata: {},
  status: { containerStatuses: [{ state: { terminated: { finishedAt: timestamp(seconds * SECOND) } } }] },
});

test("the wait doubles from 10 seconds to 10 minutes", () => {
  const waits = [1, 2, 3, 6, 7, 2000].map((failures) => retryTime({ failures, lastFailure: 0 }) / SECOND);
  expect(waits).toEqual([10, 20, 40, 320, 600, 600]);
});

test("only the failures after the last success count", () => {
  const streak = { failures: 4, lastFailure: 0 };
  const after = (succeeded, failed) =>
    extendStreak(streak, { newlySucceeded: succeeded.map(endedAt), newlyFailed: failed.map(endedAt) });

  expect(after([], [3, 1])).toEqual({ failures: 6, lastFailure: 3 * SECOND });
  expect(after([2], [3, 1])).toEqual({ failures: 1, lastFailure: 3 * SECOND });
  expect(after([5], [3, 1])).toEqual(NO_STREAK);
});
