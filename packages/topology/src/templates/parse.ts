import { MAX_DEPTH } from "@orrery/model";
import type { Block, Command, Control, Node, Operand, Pipeline, Tree } from "./ast.ts";
import { Fault } from "./error.ts";
import { numberOf, stringOf, type Token, tokenize } from "./tokens.ts";

const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["nil", null],
]);

/** Recursive descent over Go's text/template. As in Go, an unknown function or variable is found here, before any run. */
export class Parser {
  readonly #tokens: Iterator<Token, undefined>;
  readonly #ahead: Token[] = [];
  readonly #definitions = new Map<string, Block>();
  #variables = ["$"];
  #depth = 0;
  #loops = 0;
  /** Where the last token that was taken ends. */
  offset = 0;

  constructor(
    readonly source: string,
    readonly isFunction: (name: string) => boolean,
  ) {
    this.#tokens = tokenize(source);
  }

  parse(): Tree {
    const [root, closer] = this.#block();
    if (closer) throw new Fault(`unexpected {{${closer}}}`);
    return { root, definitions: this.#definitions };
  }

  #peek(distance = 0): Token | undefined {
    while (this.#ahead.length <= distance) {
      const { value } = this.#tokens.next();
      if (!value) return undefined;
      this.#ahead.push(value);
    }
    return this.#ahead[distance];
  }

  #take(): Token {
    const token = this.#peek();
    if (!token) throw new Fault("unexpected EOF");
    this.#ahead.shift();
    this.offset = token.at + token.text.length;
    return token;
  }

  #accept<Text extends string>(...texts: Text[]): Text | undefined {
    const found = texts.find((text) => text === this.#peek()?.text);
    if (found) this.#take();
    return found;
  }

  #close(context: string): void {
    const { type, text } = this.#take();
    if (type !== "close") throw new Fault(`unexpected "${text}" in ${context}`);
  }

  #nested<T>(parse: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw new Fault(`nests more than ${MAX_DEPTH} levels deep`);
    const parsed = parse();
    this.#depth--;
    return parsed;
  }

  /** Up to the keyword that closes it, which is returned too. */
  #block(): [Block, closer?: "else" | "end"] {
    const nodes: Node[] = [];
    while (this.#peek()) {
      const { type, text } = this.#take();
      const closer = type === "open" && this.#accept("else", "end");
      if (closer) return [nodes, closer];
      nodes.push(type === "text" ? { kind: "text", text } : this.#nested(() => this.#action()));
    }
    return [nodes];
  }

  #lastBlock(): Block {
    const [nodes, closer] = this.#block();
    if (closer === "else") throw new Fault("expected end; found {{else}}");
    this.#close("end");
    return nodes;
  }

  #action(): Node {
    const keyword = this.#accept("if", "with", "range", "break", "continue", "define", "template", "block");
    switch (keyword) {
      case undefined:
        return { kind: "action", pipeline: this.#pipeline("command") };
      case "break":
      case "continue":
        if (this.#loops === 0) throw new Fault(`{{${keyword}}} outside {{range}}`);
        this.#close(keyword);
        return { kind: keyword };
      case "define":
      case "template":
      case "block":
        return this.#named(keyword);
      default:
        return this.#control(keyword);
    }
  }

  #named(keyword: "define" | "template" | "block"): Node {
    const { type, text } = this.#take();
    if (type !== "string") throw new Fault(`unexpected "${text}" in ${keyword} clause`);
    const name = stringOf(text);
    const pipeline = this.#accept("}}") ? undefined : this.#pipeline(`${keyword} clause`);
    if (keyword !== "template") {
      const outside = [this.#variables, this.#loops] as const;
      [this.#variables, this.#loops] = [["$"], 0];
      this.#definitions.set(name, this.#lastBlock());
      [this.#variables, this.#loops] = outside;
    }
    return keyword === "define" ? { kind: "text", text: "" } : { kind: "template", name, pipeline };
  }

  #control(kind: Control["kind"]): Control {
    const known = this.#variables.length;
    const pipeline = this.#pipeline(kind);
    if (kind === "range") this.#loops++;
    const [body, closer] = this.#block();
    if (kind === "range") this.#loops--;
    let otherwise: Block = [];
    if (closer === "else" && kind !== "range" && this.#accept(kind)) {
      otherwise = [this.#nested(() => this.#control(kind))];
    } else {
      this.#close(closer ?? kind);
      if (closer === "else") otherwise = this.#lastBlock();
    }
    this.#variables.length = known;
    return { kind, pipeline, body, otherwise };
  }

  #declaration(context: string): Omit<Pipeline, "commands"> {
    if (this.#peek()?.type !== "variable" || ![":=", "=", ","].includes(this.#peek(1)?.text ?? "")) {
      return { variables: [], assigns: false };
    }
    const variables = [this.#take().text];
    if (context === "range" && this.#accept(",")) variables.push(this.#take().text);
    const sign = this.#accept(":=", "=");
    if (!sign) throw new Fault(`too many declarations in ${context}`);
    this.#variables.push(...variables);
    return { variables, assigns: sign === "=" };
  }

  #pipeline(context: string, closer = "}}"): Pipeline {
    const declaration = this.#declaration(context);
    if (this.#accept(closer)) throw new Fault(`missing value for ${context}`);
    const commands = [this.#command()];
    while (this.#accept("|")) commands.push(this.#command());
    if (!this.#accept(closer)) throw new Fault(closer === ")" ? "unclosed left paren" : "unexpected right paren");
    return { ...declaration, commands };
  }

  #command(): Command {
    const at = this.#peek()?.at ?? this.offset;
    const head = this.#operand();
    const args: Operand[] = [];
    while (!["|", ")", "}}"].includes(this.#peek()?.text ?? "")) args.push(this.#operand());
    return { head, args, at, text: this.source.slice(at, this.offset) };
  }

  #operand(): Operand {
    const first = this.#take();
    const of = this.#term(first);
    const chained: Token[] = [];
    while (this.#peek()?.type === "field" && this.#peek()?.at === this.offset) chained.push(this.#take());
    const names = [...(first.type === "field" ? [first] : []), ...chained].map(({ text }) => text.slice(1));
    if (names.length === 0) return of;
    // Go points at the second link of a chain.
    return { kind: "fields", of, names, at: (chained[0] ?? first).at, text: this.source.slice(first.at, this.offset) };
  }

  #term({ type, text, at }: Token): Operand {
    if (type === "field" || text === ".") return { kind: "dot", at, text };
    if (type === "string") return { kind: "constant", value: stringOf(text), at, text };
    if (type === "number") return { kind: "constant", value: numberOf(text), at, text };
    if (CONSTANTS.has(text)) return { kind: "constant", value: CONSTANTS.get(text), at, text };
    if (type === "variable") {
      if (!this.#variables.includes(text)) throw new Fault(`undefined variable "${text}"`);
      return { kind: "variable", name: text, at, text };
    }
    if (type === "word") {
      if (!this.isFunction(text)) throw new Fault(`function "${text}" not defined`);
      return { kind: "function", name: text, at, text };
    }
    if (text !== "(") throw new Fault(`unexpected "${text}" in operand`);
    const pipeline = this.#nested(() => this.#pipeline("parenthesized pipeline", ")"));
    return { kind: "group", pipeline, at, text: this.source.slice(at, this.offset) };
  }
}
