// The parsing library is given an outline of the expression, one fixed-width cell to a token, and decides its structure.
// Names and literals are read from the tokens. That mends what the library lacks: `[?x]`, `{?k: v}`, `.5`, a leading dot,
// raw and non-ASCII bytes, one precedence for all comparisons, and the positions of operators.
import { Environment, ParseError, type ASTNode } from "@marcbachmann/cel-js";
import { isSignable, type Token } from "./tokens.ts";

export const MAX_DEPTH = 250;
const CELL = 3;
/** Makes the library stop where it would allow more than CEL does. No operand starts with it. */
const MISPLACED = ":";
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">=", "in"]);

const library = new Environment({
  enableOptionalTypes: true,
  limits: {
    maxDepth: MAX_DEPTH,
    maxAstNodes: Infinity,
    maxListElements: Infinity,
    maxMapEntries: Infinity,
    maxCallArguments: Infinity,
  },
});

export const tokenIndex = (offset: number): number => Math.floor(offset / CELL);

const endsOperand = (token: Token | undefined): boolean =>
  token !== undefined && (token.kind !== "symbol" || ")]}".includes(token.text));

/** The opening bracket that each token stands within. A `[` that indexes is given as `index`. */
export function enclosures(tokens: readonly Token[]): (string | undefined)[] {
  const open: string[] = [];
  return tokens.map(({ text }, index) => {
    const enclosing = open.at(-1);
    if (text === "[" && endsOperand(tokens[index - 1])) open.push("index");
    else if ("([{".includes(text)) open.push(text);
    else if (")]}".includes(text)) open.pop();
    return enclosing;
  });
}

function cellsOf(tokens: readonly Token[]): string[] {
  const within = enclosures(tokens);
  const cells: string[] = [];
  const isPrefix = (index: number) => /^[!-]$/.test(tokens[index]?.text ?? "") && !endsOperand(tokens[index - 1]);
  for (const [index, { kind, text }] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const startsEntry = /^[[{]$/.test(within[index] ?? "") && /^[[{,]$/.test(before?.text ?? "");
    if (kind !== "symbol") cells.push(kind === "name" ? "x" : "0");
    else if (COMPARISONS.has(text)) cells.push("<");
    else if (text === "?" && startsEntry && !/^[\]}]$/.test(after?.text ?? "")) cells.push("");
    else if (text === ")" && before?.text === ",") cells.push(MISPLACED);
    else if (text === "." && !endsOperand(before) && before?.text !== "." && after?.kind === "name") cells.push("");
    else if (!isPrefix(index) || !isPrefix(index - 1)) cells.push(text);
    // `!` and `-` do not mix, but for a number's sign.
    else if (before?.text !== text) cells.push(text === "-" && isSignable(after) ? text : MISPLACED);
    // Pairs cancel, so that a long run of them does not nest.
    else if (cells[index - 1] === text) cells.splice(-1, 1, "", "");
    else cells.push(text);
  }
  return cells;
}

/** The structure, or the token at which there is none, and the closing symbol that was due there, if one was. */
export type Outline = { readonly tree: ASTNode } | { readonly stuckAt: number; readonly wanted: string };

const WANTED: Readonly<Record<string, string>> = {
  RPAREN: ")",
  RBRACKET: "]",
  RBRACE: "}",
  COLON: ":",
  IDENTIFIER: "name",
};

/** Besides a symbol, `wanted` may be `name`, `operand`, `end` or `less nesting`. */
export function outline(tokens: readonly Token[]): Outline {
  try {
    return {
      tree: library.parse(
        cellsOf(tokens)
          .map((cell) => cell.padEnd(CELL))
          .join(""),
      ).ast,
    };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const stuckAt = tokenIndex(error.range?.start ?? 0);
    if (error.code === "limit_exceeded") return { stuckAt, wanted: "less nesting" };
    if (error.code === "unexpected_token") return { stuckAt, wanted: "operand" };
    return { stuckAt, wanted: WANTED[/^Expected (\w+)/.exec(error.summary)?.[1] ?? ""] ?? "end" };
  }
}
