import { isList, isRecord, MAX_DEPTH, own, sortedEntries } from "@orrery/model";
import type { Block, Command, Control, Node, Operand, Pipeline, Span, Tree } from "./ast.ts";
import { Budget, reserve } from "./budget.ts";
import { Fault } from "./error.ts";
import { type Callable, type Functions, isNil, isTrue, show, typeOf } from "./values.ts";

export interface Dialect {
  /** What errors call the template. */
  readonly name: string;
  readonly functions: Functions;
  readonly missingKey: "error" | "no value";
}

type Jump = "break" | "continue" | undefined;

/** The result of the command before, if there is one. It becomes the last argument. */
type Piped = readonly [] | readonly [unknown];

const MAX_NESTING = 3 * MAX_DEPTH;

function* entriesOf(value: unknown): Generator<readonly [key: unknown, item: unknown]> {
  if (isRecord(value)) yield* sortedEntries(value);
  else if (isList(value)) for (const [index, item] of value.entries()) yield [BigInt(index), item];
  else if (typeof value === "bigint") for (let index = 0n; index < value; index++) yield [index, index];
  else if (!isNil(value)) throw new Fault(`range can't iterate over ${show(value)}`);
}

/** One run of a template. */
export class Interpreter {
  readonly #budget = new Budget();
  #variables: { readonly name: string; value: unknown }[] = [];
  #depth = 0;
  #output = "";
  /** What was last being evaluated, for an error to point at. */
  place: Span = { at: 0, text: "" };

  constructor(
    readonly tree: Tree,
    readonly dialect: Dialect,
  ) {}

  run(data: unknown, block = this.tree.root): string {
    const outside = this.#variables;
    this.#variables = [{ name: "$", value: data }];
    this.#block(block, data);
    this.#variables = outside;
    return this.#output;
  }

  #block(nodes: Block, dot: unknown): Jump {
    if (++this.#depth > MAX_NESTING) throw new Fault(`exceeded maximum template depth (${MAX_NESTING})`);
    const known = this.#variables.length;
    let jump: Jump;
    this.#budget.spend();
    for (const node of nodes) if ((jump = this.#node(node, dot))) break;
    this.#variables.length = known;
    this.#depth--;
    return jump;
  }

  #node(node: Node, dot: unknown): Jump {
    this.#budget.spend();
    switch (node.kind) {
      case "break":
      case "continue":
        return node.kind;
      case "text":
        this.#write(node.text);
        return undefined;
      case "action": {
        const value = this.#pipeline(node.pipeline, dot);
        if (node.pipeline.variables.length === 0) this.#write(show(this.#budget.weigh(value ?? "<no value>")));
        return undefined;
      }
      case "template": {
        const block = this.tree.definitions.get(node.name);
        if (!block) throw new Fault(`template "${node.name}" not defined`);
        this.run(node.pipeline && this.#pipeline(node.pipeline, dot), block);
        return undefined;
      }
      default: {
        const known = this.#variables.length;
        const jump = this.#control(node, dot);
        this.#variables.length = known;
        return jump;
      }
    }
  }

  #write(text: string): void {
    reserve(this.#output.length + text.length);
    this.#output += text;
  }

  #control({ kind, pipeline, body, otherwise }: Control, dot: unknown): Jump {
    const value = this.#pipeline(pipeline, dot);
    if (isRecord(value)) this.#budget.spend(Object.keys(value).length);
    if (kind !== "range")
      return isTrue(value) ? this.#block(body, kind === "with" ? value : dot) : this.#block(otherwise, dot);
    let isEmpty = true;
    for (const [key, item] of entriesOf(value)) {
      isEmpty = false;
      for (const [at, name] of pipeline.variables.toReversed().entries())
        this.#variable(name).value = at === 0 ? item : key;
      if (this.#block(body, item) === "break") break;
    }
    return isEmpty ? this.#block(otherwise, dot) : undefined;
  }

  #variable(name: string) {
    this.#budget.spend(this.#variables.length / MAX_DEPTH);
    const variable = this.#variables.findLast((one) => one.name === name);
    if (!variable) throw new Fault(`undefined variable: ${name}`);
    return variable;
  }

  #pipeline({ variables, assigns, commands }: Pipeline, dot: unknown): unknown {
    const [value] = commands.reduce<Piped>((piped, command) => [this.#command(command, dot, piped) ?? undefined], []);
    for (const name of variables) {
      if (assigns) this.#variable(name).value = value;
      else this.#variables.push({ name, value });
    }
    return value;
  }

  #command(command: Command, dot: unknown, piped: Piped): unknown {
    const { head, args } = command;
    this.place = head;
    if (head.kind === "function") {
      const callable = own(this.dialect.functions, head.name);
      return callable ? this.#call(head.name, callable, command, dot, piped) : this.#logic(head.name, args, dot, piped);
    }
    if (args.length + piped.length > 0) throw new Fault(`can't give argument to non-function ${head.text}`);
    if (head.kind === "constant" && head.value === null) throw new Fault("nil is not a command");
    return this.#operand(head, dot);
  }

  /** `and` and `or` give the argument that decided, and evaluate none after it. */
  #logic(name: string, args: readonly Operand[], dot: unknown, piped: Piped): unknown {
    if (args.length + piped.length === 0) throw new Fault(`wrong number of args for ${name}: want at least 1 got 0`);
    let value: unknown;
    for (const arg of args) {
      value = this.#budget.weigh(this.#operand(arg, dot));
      if (isTrue(value) === (name === "or")) return value;
    }
    return piped.length > 0 ? piped[0] : value;
  }

  #call(name: string, callable: Callable, command: Command, dot: unknown, piped: Piped): unknown {
    const { parameters, rest } = callable;
    const count = command.args.length + piped.length;
    if (rest ? count < parameters.length : count !== parameters.length) {
      throw new Fault(
        `wrong number of args for ${name}: want ${rest ? "at least " : ""}${parameters.length} got ${count}`,
      );
    }
    const checked = (value: unknown, at: number) => (parameters[at] ?? rest)?.(this.#budget.weigh(value));
    const values = command.args.map((arg, at) => checked(this.#operand(arg, dot), at));
    if (piped.length > 0) values.push(checked(piped[0], count - 1));
    this.place = command;
    try {
      return this.#budget.weigh(callable.run(values));
    } catch (error) {
      throw error instanceof Fault ? new Fault(`error calling ${name}: ${error.message}`) : error;
    }
  }

  #operand(operand: Operand, dot: unknown): unknown {
    this.place = operand;
    this.#budget.spend(operand.kind === "fields" ? operand.names.length : 1);
    switch (operand.kind) {
      case "constant":
        return operand.value;
      case "dot":
        return dot;
      case "variable":
        return this.#variable(operand.name).value;
      case "function":
        return this.#command({ ...operand, head: operand, args: [] }, dot, []);
      case "group":
        return this.#pipeline(operand.pipeline, dot);
      case "fields": {
        const start = this.#operand(operand.of, dot);
        this.place = operand;
        return operand.names.reduce((value, name) => this.#field(value, name), start);
      }
    }
  }

  /** A field of a missing key is missing too, but a field of a null is an error. */
  #field(value: unknown, name: string): unknown {
    if (value === undefined) return undefined;
    if (value === null) throw new Fault(`nil pointer evaluating interface {}.${name}`);
    if (!isRecord(value)) throw new Fault(`can't evaluate field ${name} in type ${typeOf(value)}`);
    if (this.dialect.missingKey === "error" && !Object.hasOwn(value, name)) {
      throw new Fault(`map has no entry for key "${name}"`);
    }
    return own(value, name);
  }
}
