import type { CelType } from "./types.ts";
import type { Value } from "./values.ts";

/** One signature of a function. A method's receiver is its first parameter. */
export interface Overload {
  /** The function: `size`, `sets.contains`, or an operator as messages spell it (`_+_`, `!_`, `_[_]`, `@in`). */
  readonly name: string;
  /** Called as `receiver.name(...)`. */
  readonly member?: boolean;
  readonly parameters: readonly CelType[];
  readonly result: CelType;
  /**
   * The arguments are of the parameters' types, so an implementation may declare them so: `run: (text: string) => ...`.
   * Of a list or map, only the first member has been looked at. Fails by throwing an `EvaluationError`.
   */
  run(...args: Value[]): Value;
  /** What the meter charges for a call, if not 1. `result` is null for a call that failed. */
  cost?(args: readonly Value[], result: Value): number;
  /** The position of a parameter that holds a regular expression. A literal there is compiled with the program. */
  readonly pattern?: number;
}

/** What an expression may name, besides the standard functions, optionals and the strings extension. */
export interface Environment {
  readonly variables: Readonly<Record<string, CelType>>;
  readonly functions?: readonly Overload[];
  /** Allows `[1, "a"]`, which Kubernetes refuses. */
  readonly mixedLiterals?: boolean;
}
