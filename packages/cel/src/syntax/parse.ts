import type { ASTNode } from "@marcbachmann/cel-js";
import type { Parsed } from "../ast.ts";
import { FatalIssue, type Issue } from "../issues.ts";
import { lengthOf } from "../size.ts";
import { literalOf } from "./literals.ts";
import { recognizeMacro } from "./macros.ts";
import { MAX_DEPTH, outline, tokenIndex } from "./outline.ts";
import { syntaxError } from "./syntax-error.ts";
import { isSignable, tokenize, type Token } from "./tokens.ts";

const MAX_LENGTH = 100_000;
const RESERVED = new Set(
  "as break const continue else for function if import let loop package namespace return var void while".split(" "),
);

const operator = (name: string, { at }: Token, args: Parsed[]): Parsed => ({
  kind: "call",
  at,
  name,
  member: false,
  args,
});

/** Joins the library's tree with the tokens that it outlines. */
class Reader {
  #depth = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly end: Token,
    private readonly isVariable: (name: string) => boolean,
  ) {}

  read(node: ASTNode): Parsed {
    if (this.#depth++ > MAX_DEPTH) throw new FatalIssue(-1, "max recursion depth exceeded");
    const parsed = this.#convert(node);
    this.#depth--;
    return parsed;
  }

  #token(index: number): Token {
    return this.tokens[index] ?? this.end;
  }

  /** The index of the first token after a node and any parentheses around it. */
  #after(node: ASTNode): number {
    let index = tokenIndex(node.end) + 1;
    while (this.#token(index).text === ")") index++;
    return index;
  }

  #isOptional(entry: ASTNode): boolean {
    let index = tokenIndex(entry.start) - 1;
    while (/^[(.!-]$/.test(this.#token(index).text)) index--;
    return this.#token(index).text === "?";
  }

  #name(index: number, { mayBeReserved = false } = {}): string {
    const { text, at } = this.#token(index);
    if (text.startsWith("`")) throw new FatalIssue(at, "unsupported syntax: '`'");
    // An environment may have a variable such as `namespace`. None of Kubernetes' own does.
    if (!mayBeReserved && RESERVED.has(text) && !this.isVariable(text))
      throw new FatalIssue(at, `reserved identifier: ${text}`);
    return text;
  }

  #convert(node: ASTNode): Parsed {
    const start = tokenIndex(node.start);
    const first = this.#token(start);
    const readAll = (nodes: readonly ASTNode[]) => nodes.map((child) => this.read(child));
    switch (node.op) {
      case "value":
        return { kind: "literal", at: first.at, value: literalOf(first) };
      case "id":
        return { kind: "identifier", at: first.at, name: this.#name(start) };
      case ".":
      case ".?": {
        const [operand] = node.args;
        const field = this.#name(tokenIndex(node.end), { mayBeReserved: true });
        return {
          kind: node.op === "." ? "select" : "optionalSelect",
          at: this.#token(this.#after(operand)).at,
          operand: this.read(operand),
          field,
        };
      }
      case "call":
        return recognizeMacro({
          kind: "call",
          at: this.#token(start + 1).at,
          name: this.#name(start),
          member: false,
          args: readAll(node.args[1]),
        });
      case "rcall": {
        const [, receiver, args] = node.args;
        const dot = this.#after(receiver);
        const name = this.#name(dot + 1, { mayBeReserved: true });
        return recognizeMacro({
          kind: "call",
          at: this.#token(dot + 2).at,
          name,
          member: true,
          args: readAll([receiver, ...args]),
        });
      }
      case "list":
        return {
          kind: "list",
          at: first.at,
          items: node.args.map((item) => ({ value: this.read(item), optional: this.#isOptional(item) })),
        };
      case "map": {
        const entries = node.args.map(([key, value]) => ({
          key: this.read(key),
          value: this.read(value),
          optional: this.#isOptional(key),
        }));
        return { kind: "map", at: first.at, entries };
      }
      case "!_":
      case "-_": {
        const next = this.#token(start + 1);
        const isSign = node.op === "-_" && node.args.op === "value" && isSignable(next);
        return isSign
          ? { kind: "literal", at: first.at, value: literalOf(next, first) }
          : operator(node.op, first, [this.read(node.args)]);
      }
      case "&&":
      case "||":
        return this.#chain(node, node.op);
      default: {
        const token = this.#token(this.#after(node.args[0]));
        return operator(
          SPELLINGS[node.op] ?? (token.text === "in" ? "@in" : `_${token.text}_`),
          token,
          readAll(node.args),
        );
      }
    }
  }

  /** `a && b && c ...` becomes a balanced tree, so that a long chain does not count as deep. */
  #chain(node: ASTNode, op: "&&" | "||"): Parsed {
    const terms: ASTNode[] = [];
    let rest = node;
    for (; rest.op === op; rest = rest.args[0]) terms.push(rest.args[1]);
    terms.push(rest);
    terms.reverse();
    const balanced = (from: number, to: number): Parsed => {
      const middle = Math.floor((from + to) / 2);
      const term = terms[middle] ?? rest;
      return from === to
        ? this.read(term)
        : operator(`_${op}_`, this.#token(this.#after(term)), [balanced(from, middle), balanced(middle + 1, to)]);
    };
    return balanced(0, terms.length - 1);
  }
}

const SPELLINGS: Readonly<Record<string, string>> = { "?:": "_?_:_", "[]": "_[_]", "[?]": "_[?_]" };

/** Adds to `issues` or throws a `FatalIssue` if the source is no expression. */
export function parse(source: string, issues: Issue[], isVariable: (name: string) => boolean): Parsed {
  const length = lengthOf(source);
  if (length > MAX_LENGTH)
    throw new FatalIssue(-1, `expression code point size exceeds limit: size: ${length}, limit ${MAX_LENGTH}`);
  const tokens = tokenize(source, issues);
  const end: Token = { kind: "end", text: "<EOF>", at: source.length };
  const structure = outline(tokens);
  if ("tree" in structure) return new Reader(tokens, end, isVariable).read(structure.tree);
  const { at, message } = syntaxError(tokens, end, structure.stuckAt, structure.wanted);
  throw new FatalIssue(at, message);
}
