import type { Issue } from "../issues.ts";
import { enclosures, MAX_DEPTH, outline } from "./outline.ts";
import type { Token } from "./tokens.ts";

const OPERANDS = ["[", "{", "(", ".", "-", "!"];
const LITERALS = "'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER";
const SYMBOL_ORDER = "[]{}().,-!?";

/** The symbols that may stand where an operand is due. */
function symbolsAfter(tokens: readonly Token[], index: number, within: string | undefined): string[] {
  const before = tokens[index - 1]?.text;
  if (before === "(" && tokens[index - 2]?.kind === "name") return [...OPERANDS, ")"];
  if (before === "[") return within === "index" ? [...OPERANDS, "?"] : [...OPERANDS, "]", ",", "?"];
  return before === "{" ? [...OPERANDS, "}", ",", "?"] : OPERANDS;
}

/**
 * Words the first syntax error as upstream's parser does, which first tries whether the expression would go on
 * without the offending token, and then whether it would with one more.
 */
export function syntaxError(written: readonly Token[], end: Token, stuckAt: number, wanted: string): Issue {
  if (wanted === "less nesting") return { at: -1, message: `expression recursion limit exceeded: ${MAX_DEPTH}` };
  const tokens = [...written, end];
  const { text, at } = tokens[stuckAt] ?? end;
  const [before, after] = [tokens[stuckAt - 1], tokens[stuckAt + 1]];
  const error = (message: string): Issue => ({ at, message: `Syntax error: ${message}` });
  const unexpected = (isExtra: boolean, expected: string) =>
    error(`${isExtra ? "extraneous" : "mismatched"} input '${text}' expecting ${expected}`);
  const within = enclosures(tokens)[stuckAt];

  // This would build a protobuf message, and no message is declared.
  if (text === "{" && before?.kind === "name")
    return { at, message: `undeclared reference to '${before.text}' (in container '')` };
  if (wanted === "end") return unexpected(after === end, "<EOF>");
  if (wanted === "name")
    return error(`no viable alternative at input '${before?.text ?? ""}${text === end.text ? "" : text}'`);
  if (wanted === "operand" && before?.text === "," && (within === "[" || within === "{")) {
    const closing = within === "[" ? "]" : "}";
    return unexpected(after?.text === closing, `'${closing}'`);
  }
  if (wanted === "operand") {
    const symbols = symbolsAfter(tokens, stuckAt, within).toSorted(
      (a, b) => SYMBOL_ORDER.indexOf(a) - SYMBOL_ORDER.indexOf(b),
    );
    const fits = after !== undefined && after !== end && (after.kind !== "symbol" || symbols.includes(after.text));
    return unexpected(fits, `{${symbols.map((symbol) => `'${symbol}', `).join("")}${LITERALS}}`);
  }
  if (wanted === "}" || (wanted === "]" && within === "["))
    return unexpected(after?.text === wanted || after?.text === ",", `{'${wanted}', ','}`);
  if (after?.text === wanted) return unexpected(true, `'${wanted}'`);
  const mended = outline(written.toSpliced(stuckAt, 0, { kind: "symbol", text: wanted, at }));
  return "tree" in mended || mended.stuckAt > stuckAt + 1
    ? error(`missing '${wanted}' at '${text}'`)
    : unexpected(false, `'${wanted}'`);
}
