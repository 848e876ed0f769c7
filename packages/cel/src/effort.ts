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

export function withBoundedEffort<Result>(work: () => Result): Result {
  const outer = stepsLeft;
  stepsLeft = MAX_STEPS;
  try {
    return work();
  } finally {
    stepsLeft = outer;
  }
}
