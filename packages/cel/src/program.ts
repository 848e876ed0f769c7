import type { Expr } from "./ast.ts";
import type { CelType } from "./types.ts";
import type { Value } from "./values.ts";

/** `steps` counts the work that `cost` leaves out too. `error` is the message alone, such as `no such key: replicas`. */
export type Evaluation = { readonly cost: number; readonly steps: number } & (
  | { readonly outcome: "value"; readonly value: Value }
  | { readonly outcome: "error" | "overLimit"; readonly error: string }
);

export interface Program {
  readonly source: string;
  readonly expr: Expr;
  readonly type: CelType;
  /** The environment's variables that it names. */
  readonly uses: ReadonlySet<string>;
  evaluate(
    variables: Readonly<Record<string, Value | undefined>>,
    options?: { readonly costLimit?: number },
  ): Evaluation;
}

/**
 * A `check` failure reads `ERROR: <input>:1:5: ...`, with the line and a caret below. A `plan` failure is of a
 * constant that cannot be computed, which Kubernetes reports as "program instantiation failed".
 */
export type Compilation =
  | { readonly ok: true; readonly program: Program }
  | { readonly ok: false; readonly stage: "check"; readonly error: string }
  | { readonly ok: false; readonly stage: "plan"; readonly error: string; readonly type: CelType };
