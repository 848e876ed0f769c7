import type { Expr, ExprOf } from "../ast.ts";
import { EvaluationError } from "../errors.ts";
import { findMember, memberOf } from "../standard/collections.ts";
import { contentOf, optionalMember } from "../standard/optionals.ts";
import { listOf, mapOf, Optional, TypeValue, type Value } from "../values.ts";
import { asBool, planLogical, planStrictCall } from "./call.ts";
import { planComprehension } from "./comprehension.ts";
import { constant, Frame, type Planner, type Step } from "./frame.ts";

const LIST_COST = 10;
const MAP_COST = 30;

const isIndex = (expr: Expr) => expr.kind === "call" && (expr.name === "_[_]" || expr.name === "_[?_]");

/**
 * A variable, a selection or a choice. Upstream charges 1 for starting such a path, and 1 for each step along it. It
 * does not charge for the start of a path that is an index or a branch of `?:`.
 */
const isPath = (expr: Expr) =>
  expr.kind === "identifier" || "operand" in expr || isIndex(expr) || (expr.kind === "call" && expr.name === "_?_:_");

/** A literal list or map, which is built ahead if all of its members are constant. */
function aggregate(members: readonly Step[], cost: number, build: (values: Value[]) => Value): Step {
  const step: Step = (frame) => {
    frame.charge(cost);
    return build(members.map((member) => member(frame)));
  };
  return members.every((member) => member.constant !== undefined) ? constant(step(new Frame({}, Infinity))) : step;
}

/** Turns a checked expression into closures. Throws an `EvaluationError` for a constant that cannot be computed. */
export class ScopedPlanner implements Planner {
  constructor(
    private readonly isVariable: (name: string) => boolean,
    readonly uses = new Set<string>(),
    private readonly locals: readonly string[] = [],
  ) {}

  get depth(): number {
    return this.locals.length;
  }

  within(variables: readonly string[]): Planner {
    return new ScopedPlanner(this.isVariable, this.uses, [...this.locals, ...variables]);
  }

  plan(expr: Expr, startCost = 1): Step {
    switch (expr.kind) {
      case "literal":
        return constant(expr.value);
      case "identifier":
        return this.#identifier(expr.name, startCost);
      case "select":
      case "optionalSelect":
        return this.#member(expr.operand, constant(expr.field), expr.kind === "optionalSelect", startCost);
      case "has": {
        const operand = this.#pathTo(expr.operand, 0);
        return (frame) => {
          const container = operand(frame);
          frame.charge(1);
          return (
            findMember(container instanceof Optional ? (container.content ?? null) : container, expr.field) !==
            undefined
          );
        };
      }
      case "list": {
        const { items } = expr;
        const build = (values: Value[]) =>
          values.map((value, index) => (items[index]?.optional ? contentOf(value) : value));
        return aggregate(
          items.map(({ value }) => this.plan(value)),
          LIST_COST,
          (values) => listOf(build(values).filter((value) => value !== undefined)),
        );
      }
      case "map":
        return this.#map(expr);
      case "call":
        return this.#call(expr, startCost);
      case "comprehension":
        return planComprehension(expr, this);
    }
  }

  #identifier(name: string, cost: number): Step {
    const slot = this.locals.lastIndexOf(name);
    if (slot < 0 && !this.isVariable(name)) return constant(new TypeValue(name));
    // Upstream goes by the name alone, so a macro's variable that is called `oldSelf` counts too.
    if (this.isVariable(name)) this.uses.add(name);
    return (frame) => {
      frame.charge(cost);
      const value = slot < 0 ? frame.variables[name] : frame.locals[slot];
      if (value === undefined) throw new EvaluationError(`no such attribute(s): ${name}`);
      return value;
    };
  }

  #pathTo(expr: Expr, startCost: number): Step {
    if (isPath(expr)) return this.plan(expr, startCost);
    const start = this.plan(expr);
    return (frame) => {
      frame.charge(startCost);
      return start(frame);
    };
  }

  #member(from: Expr, key: Step, isOptional: boolean, startCost: number): Step {
    const operand = this.#pathTo(from, startCost);
    return (frame) => {
      const container = operand(frame);
      if (!isOptional && !(container instanceof Optional)) {
        frame.charge(1);
        return memberOf(container, key(frame));
      }
      const member = optionalMember(container, key(frame));
      if (member.content !== undefined) frame.charge(1);
      return member;
    };
  }

  #map({ entries }: ExprOf<"map">): Step {
    const members = entries.flatMap(({ key, value }) => [this.plan(key), this.plan(value)]);
    return aggregate(members, MAP_COST, (values) =>
      mapOf(
        entries.flatMap(({ optional }, index) => {
          const [key = null, given = null] = values.slice(2 * index, 2 * index + 2);
          const value = optional ? contentOf(given) : given;
          return value === undefined ? [] : [[key, value] as const];
        }),
      ),
    );
  }

  #call(expr: ExprOf<"call">, startCost: number): Step {
    const { name, args } = expr;
    const [first, second, third] = args;
    if (first && second && third && name === "_?_:_") {
      const [test, whenTrue, whenFalse] = [this.plan(first), this.plan(second, 0), this.plan(third, 0)];
      return (frame) => (asBool(test(frame)) ? whenTrue(frame) : whenFalse(frame));
    }
    if (first && second) {
      if (isIndex(expr)) return this.#member(first, this.plan(second, 0), name === "_[?_]", startCost);
      if (name === "_&&_" || name === "_||_") return planLogical(name === "_||_", this.plan(first), this.plan(second));
      if (name === "or" || name === "orValue") {
        const [preferred, alternative] = [this.plan(first), this.plan(second)];
        return (frame) => {
          const optional = preferred(frame);
          // A messageExpression is handed a plain `oldSelf` where it was promised an optional, and this lets it pass.
          if (!(optional instanceof Optional)) return optional;
          const { content } = optional;
          return content === undefined ? alternative(frame) : name === "or" ? optional : content;
        };
      }
    }
    return planStrictCall(
      expr,
      args.map((arg) => this.plan(arg)),
    );
  }
}
