import type { Expr } from "../ast.ts";
import { exert } from "../effort.ts";
import { LimitExceeded, EvaluationError } from "../errors.ts";
import type { Value } from "../values.ts";

/** The state of one evaluation: its variables and its meter. */
export class Frame {
  /** The variables of the macros being run, the outermost first. */
  readonly locals: Value[] = [];
  cost = 0;

  constructor(
    readonly variables: Readonly<Record<string, Value | undefined>>,
    private readonly limit: number,
  ) {}

  charge(cost: number): void {
    this.cost += cost;
    if (this.cost > this.limit) throw new LimitExceeded("operation cancelled: actual cost limit exceeded");
    exert(cost + 1);
  }
}

/** An expression, ready to run. One with a `constant` was computed ahead, and costs nothing. */
export type Step = ((frame: Frame) => Value) & { readonly constant?: Value };

/** Turns expressions into steps, within the scope of some macros. */
export interface Planner {
  plan(expr: Expr): Step;
  /** The place in `locals` of the next variable. */
  readonly depth: number;
  within(variables: readonly string[]): Planner;
}

export const constant = (value: Value): Step => Object.assign(() => value, { constant: value });

/** A step's value or its error, for an operator that may yet do without it. */
export function attempt(step: Step, frame: Frame): Value | EvaluationError {
  try {
    return step(frame);
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    exert(100);
    return error;
  }
}
