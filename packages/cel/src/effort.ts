// Upstream's meter charges little or nothing for some work that can be made endless, such as comparing lists that
// nest the same list twice, sixty times over. Upstream then relies on the request's timeout. A simulator has no
// clock to run out, so it counts steps instead. Evaluation is synchronous, so one counter serves.
import { CostLimitExceeded } from "./errors.ts";

const MAX_STEPS = 30_000_000;

let stepsLeft = Infinity;

export function exert(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new CostLimitExceeded();
}

/** A generous cost limit raises the bound with it. */
export function withBoundedEffort<Result>(work: () => Result, costLimit = Infinity): Result {
  const outer = stepsLeft;
  stepsLeft = Number.isFinite(costLimit) ? Math.max(MAX_STEPS, 2 * costLimit) : MAX_STEPS;
  try {
    return work();
  } finally {
    stepsLeft = outer;
  }
}
