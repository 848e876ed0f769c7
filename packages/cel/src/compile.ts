import type { Expr } from "./ast.ts";
import { Checker } from "./check/checker.ts";
import { literalIssues } from "./check/literals.ts";
import { declarationsWith } from "./declarations.ts";
import { Effort, withEffort } from "./effort.ts";
import { LimitExceeded, EvaluationError } from "./errors.ts";
import { Frame, type Step } from "./evaluate/frame.ts";
import { ScopedPlanner } from "./evaluate/plan.ts";
import { FatalIssue, formatIssues, type Issue } from "./issues.ts";
import type { Environment } from "./overload.ts";
import type { Compilation, Evaluation, Program } from "./program.ts";
import { parse } from "./syntax/parse.ts";

/** Each stage runs only if those before it found nothing. */
function checked(source: string, { variables, functions, mixedLiterals }: Environment): Expr | Issue[] {
  const issues: Issue[] = [];
  try {
    const parsed = parse(source, issues, (name) => Object.hasOwn(variables, name));
    if (issues.length > 0) return issues;
    const expr = new Checker(declarationsWith(functions), issues).checkWhole(
      parsed,
      new Map(Object.entries(variables)),
    );
    if (issues.length > 0) return issues;
    const refused = [...literalIssues(expr, mixedLiterals)];
    return refused.length > 0 ? refused : expr;
  } catch (error) {
    if (error instanceof FatalIssue) return [...issues, error];
    if (error instanceof RangeError) return [{ at: -1, message: "max recursion depth exceeded" }];
    throw error;
  }
}

function run(step: Step, frame: Frame, effort: Effort): Evaluation {
  const spent = () => ({ cost: frame.cost, steps: effort.steps });
  try {
    const value = withEffort(effort, () => step(frame));
    return { outcome: "value", value, ...spent() };
  } catch (error) {
    if (error instanceof LimitExceeded) return { outcome: "overLimit", error: error.message, ...spent() };
    if (error instanceof EvaluationError) return { outcome: "error", error: error.message, ...spent() };
    // A chain of macros can build a value that is deeper than the stack, or a string that is longer than any can be.
    if (error instanceof RangeError)
      return { outcome: "error", error: "value is too large or too deeply nested", ...spent() };
    throw error;
  }
}

/** Parses and checks an expression as Kubernetes does, and makes it ready to evaluate any number of times. */
export function compile(source: string, environment: Environment): Compilation {
  const expr = checked(source, environment);
  if (Array.isArray(expr)) return { ok: false, stage: "check", error: formatIssues(source, expr) };
  const planner = new ScopedPlanner((name) => Object.hasOwn(environment.variables, name));
  try {
    const step = planner.plan(expr);
    const evaluate: Program["evaluate"] = (variables, { costLimit = Infinity } = {}) =>
      run(step, new Frame(variables, costLimit), new Effort(costLimit));
    return { ok: true, program: { source, expr, type: expr.type, uses: planner.uses, evaluate } };
  } catch (error) {
    if (error instanceof EvaluationError) return { ok: false, stage: "plan", error: error.message, type: expr.type };
    throw error;
  }
}
