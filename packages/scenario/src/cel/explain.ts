// Why an expression is not true: the values of the parts that decided it.
import {
  CelList,
  CelMap,
  EvaluationError,
  type Expr,
  type ExprOf,
  Opaque,
  operandsOf,
  Optional,
  toJson,
  type Value,
} from "@orrery/cel";
import { briefJson, describeObject, type KubeObject, valueAt } from "@orrery/model";
import { someOf } from "../some-of.ts";
import { unparse } from "./unparse.ts";

export type Variables = Readonly<Record<string, Value>>;

/** Undefined for a part that has an error. */
type Evaluate = (text: string, variables: Variables) => Value | undefined;

const LONGEST_VALUE = 300;
const MOST_LINES = 12;
const LOGIC = ["_&&_", "_||_", "!_"];

function jsonOf(value: Value): unknown {
  try {
    return toJson(value);
  } catch (error) {
    if (error instanceof EvaluationError) return `(${error.message})`;
    throw error;
  }
}

function shown(value: Value): string {
  if (value instanceof CelList) return `[${someOf([...value].map(shown))}]`;
  const json = jsonOf(value);
  if (valueAt(json, ["kind"]) && valueAt(json, ["metadata", "name"])) return describeObject(json as KubeObject);
  return briefJson(json, LONGEST_VALUE);
}

/** What a macro's variables are in each round. */
function* rounds({ variables: [first, second] }: ExprOf<"comprehension">, range: Value): Iterable<Variables> {
  if (range instanceof CelList)
    for (const [index, item] of [...range].entries())
      yield second ? { [first]: BigInt(index), [second]: item } : { [first]: item };
  if (range instanceof CelMap)
    for (const key of range.keys()) yield { [first]: key, ...(second && { [second]: range.get(key) ?? null }) };
}

const isConstant = (expr: Expr): boolean =>
  expr.kind !== "identifier" &&
  !(expr.kind === "call" && expr.name === "objects") &&
  operandsOf(expr).every(isConstant);

class Explanation {
  constructor(
    readonly variables: Variables,
    readonly evaluate: Evaluate,
  ) {}

  /** Why a condition has the value that it has, or has none. */
  why(expr: Expr): string[] {
    const value = this.#valueOf(expr);
    if (expr.kind === "comprehension") return this.#whyMacro(expr, value);
    if (expr.kind !== "call") return this.#state(expr);
    if (expr.name === "_?_:_") return this.#whyChoice(expr.args);
    if (expr.name === "orValue") return this.#state(expr);
    if (!LOGIC.includes(expr.name)) return expr.args.flatMap((arg) => this.#state(arg));
    const alike = expr.name === "!_" ? expr.args : expr.args.filter((arg) => this.#valueOf(arg) === value);
    // One false operand is enough for `&&`, and the next may be false only because of it.
    const oneIsEnough = value !== (expr.name === "_&&_");
    return alike.slice(0, oneIsEnough ? 1 : undefined).flatMap((arg) => this.why(arg));
  }

  #whyChoice([condition, ...branches]: readonly Expr[]): string[] {
    const taken = condition && branches[this.#valueOf(condition) === true ? 0 : 1];
    return [condition, taken].flatMap((part) => (part ? this.why(part) : []));
  }

  /** An `all` that is false and an `exists` that is true each have one item to show for it, as has an error. */
  #whyMacro(expr: ExprOf<"comprehension">, value: Value | undefined): string[] {
    const { macro, range, predicate, transform } = expr;
    const body = predicate ?? transform;
    const hasWitness = value === undefined || (macro === "all" && !value) || (macro === "exists" && value);
    for (const round of body && hasWitness ? rounds(expr, this.#valueOf(range) ?? null) : []) {
      const inner = new Explanation({ ...this.variables, ...round }, this.evaluate);
      if (!body || inner.#valueOf(body) !== value) continue;
      return [...Object.entries(round).map(([name, item]) => `${name} is ${shown(item)}`), ...inner.why(body)];
    }
    return this.#state(range);
  }

  /** A part's value. For one that has none, or none that can be written down, those of its operands. */
  #state(expr: Expr): string[] {
    if (isConstant(expr)) return [];
    const value = this.#valueOf(expr);
    if (value === undefined && expr.kind === "comprehension") return this.#whyMacro(expr, value);
    const operands = () => operandsOf(expr).flatMap((operand) => this.#state(operand));
    if (value === undefined || value instanceof Opaque || value instanceof Optional) return operands();
    const isSize = expr.kind === "call" && expr.name === "size";
    return [`${unparse(expr)} is ${shown(value)}`, ...(isSize ? operands() : [])];
  }

  #valueOf(expr: Expr): Value | undefined {
    return this.evaluate(unparse(expr), this.variables);
  }
}

export const explain = (expr: Expr, variables: Variables, evaluate: Evaluate): string[] =>
  [...new Set(new Explanation(variables, evaluate).why(expr))].slice(0, MOST_LINES);
