import {
  compile,
  type Environment,
  type Evaluation,
  type Expr,
  formatType,
  fromJson,
  kubernetesLibraries,
  operandsOf,
  type Overload,
  type Program,
  typeNameOf,
  types,
  type Value,
} from "@orrery/cel";
import type { KubeObject } from "@orrery/model";
import type { Source } from "../files/source.ts";
import { explain, type Variables } from "./explain.ts";

/** 200 times what the API server allows a rule: some seconds of work. */
const COST_LIMIT = 200_000_000;
const OBJECTS = types.list(types.dyn);

/** The arguments of a call of `objects`. */
export type Query = readonly [kind: string, cluster?: string];
export type Lister = (...query: Query) => readonly KubeObject[];

/** What an expression can see. */
interface Scope {
  readonly hasSelf: boolean;
  readonly memory: ReadonlyMap<string, readonly KubeObject[]>;
  readonly list: Lister;
}

function literalQueries(expr: Expr): Query[] {
  const operands = operandsOf(expr);
  if (expr.kind !== "call" || expr.name !== "objects") return operands.flatMap(literalQueries);
  const [kind, ...cluster] = operands.map((operand) => (operand.kind === "literal" ? operand.value : undefined));
  const isLiteral = typeof kind === "string" && cluster.every((name) => typeof name === "string");
  return isLiteral ? [[kind, cluster[0]]] : [];
}

const objectsFunctions = (list: Lister): Overload[] =>
  [[types.string], [types.string, types.string]].map((parameters) => ({
    name: "objects",
    parameters,
    result: OBJECTS,
    run: (...query: string[]) => fromJson(list(query[0] ?? "", query[1])),
  }));

/** The `cel` of a check. */
export class Expression {
  readonly #environment: Environment;
  readonly #remembered: Variables;
  readonly #program: Program;

  constructor(
    readonly text: string,
    source: Source,
    scope: Scope,
  ) {
    const memory = [...scope.memory];
    this.#remembered = Object.fromEntries(memory.map(([name, objects]) => [name, fromJson(objects)]));
    this.#environment = {
      variables: {
        ...Object.fromEntries(memory.map(([name]) => [name, OBJECTS])),
        ...(scope.hasSelf && { self: types.dyn }),
      },
      mixedLiterals: true,
      functions: [...kubernetesLibraries, ...objectsFunctions(scope.list)],
    };
    const compiled = compile(text, this.#environment);
    if (!compiled.ok) {
      const hint = compiled.error.includes("reference to 'self'") ? "\nOnly a check with a `kind` has `self`." : "";
      throw source.error(`cel: ${compiled.error.replaceAll("ERROR: <input>:", "at ")}${hint}`);
    }
    this.#program = compiled.program;
    const { type } = compiled.program;
    if (type.kind !== "bool" && type.kind !== "dyn")
      throw source.error(`cel: it must be true or false, and is of type ${formatType(type)}`);
  }

  /** The calls of `objects` whose arguments are spelt out, whether or not an evaluation reaches them. */
  get queries(): Query[] {
    return literalQueries(this.#program.expr);
  }

  /** Undefined if it is true. The explanation evaluates it again, part by part, so it is made only when asked for. */
  fault(self?: KubeObject): { readonly verdict: string; readonly explain: () => string[] } | undefined {
    const variables = self ? { ...this.#remembered, self: fromJson(self) } : this.#remembered;
    const result = this.#program.evaluate(variables, { costLimit: COST_LIMIT });
    if (result.outcome === "value" && result.value === true) return undefined;
    const isTooLong = result.outcome === "overLimit";
    return {
      verdict: verdictOf(result),
      explain: () => (isTooLong ? [] : explain(this.#program.expr, variables, (...part) => this.#valueOf(...part))),
    };
  }

  #valueOf(text: string, variables: Variables): Value | undefined {
    const declared = Object.fromEntries(Object.keys(variables).map((name) => [name, types.dyn]));
    const compiled = compile(text, { ...this.#environment, variables: declared });
    const result = compiled.ok ? compiled.program.evaluate(variables, { costLimit: COST_LIMIT }) : undefined;
    return result?.outcome === "value" ? result.value : undefined;
  }
}

/** Refuses text that does not parse or check. */
export const expressionOf = (text: string, source: Source, scope: Scope): Expression =>
  new Expression(text, source, scope);

function verdictOf(result: Evaluation): string {
  if (result.outcome === "value")
    return result.value === false ? "is false" : `gives a value of type ${typeNameOf(result.value)}, not true or false`;
  return result.outcome === "error" ? `fails (${result.error})` : `is past the cost limit of ${COST_LIMIT}`;
}
