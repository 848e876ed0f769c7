/** An expression has no value. `&&`, `||`, `all` and `exists` pass over this when another operand decides. */
export class EvaluationError extends Error {
  override readonly name = "EvaluationError";
}

/** An evaluation has spent its budget, or taken too many steps. No operator passes over this. */
export class LimitExceeded extends Error {
  override readonly name = "LimitExceeded";
}

export const noSuchOverload = () => new EvaluationError("no such overload");

/** What `attempt` gives, or undefined where an expression would get an error. */
export function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof EvaluationError) return undefined;
    throw error;
  }
}
