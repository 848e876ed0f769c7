// Upstream's meter charges little or nothing for some work that can be made endless, such as comparing lists that
// nest the same list twice, sixty times over. Upstream then relies on the request's timeout. A simulator has no
// clock to run out, so it counts steps instead. Evaluation is synchronous, so one counter serves.
import { LimitExceeded } from "./errors.ts";

const MAX_STEPS = 50_000_000;

/** The steps of one piece of work. */
export class Effort {
  steps = 0;
  readonly limit: number;

  /** A generous cost limit raises the bound with it. */
  constructor(costLimit = Infinity) {
    this.limit = Number.isFinite(costLimit) ? Math.max(MAX_STEPS, 2 * costLimit) : MAX_STEPS;
  }
}

let current: Effort | undefined;

export function exert(steps: number): void {
  if (current && (current.steps += steps) > current.limit)
    throw new LimitExceeded("operation interrupted: too many steps");
}

export function withEffort<Result>(effort: Effort, work: () => Result): Result {
  const outer = current;
  current = effort;
  try {
    return work();
  } finally {
    current = outer;
  }
}
