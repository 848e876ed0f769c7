import { isInt64 } from "@orrery/model";
import { Fault } from "./error.ts";

export interface Token {
  readonly type: keyof typeof PATTERNS | "text" | "open" | "close";
  readonly text: string;
  readonly at: number;
}

const PATTERNS = {
  string: /"(?:[^"\\\n]|\\.)*"|`[^`]*`/y,
  number: /[-+]?(?:0[xX][\da-fA-F]+|\.?\d[\d.]*(?:[eE][-+]?\d+)?)\w*/y,
  field: /\.[\p{L}\d_]+/uy,
  variable: /\$[\p{L}\d_]*/uy,
  word: /[\p{L}_][\p{L}\d_]*/uy,
  mark: /:=|[.=|(),]/y,
};
const TYPES = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];

const TRIMMING_OPEN = /\{\{-[ \t\r\n]/y;
const CLOSE = /[ \t\r\n]-\}\}[ \t\r\n]*|\}\}/y;

const isSpace = (character: string | undefined): boolean => character !== undefined && " \t\r\n".includes(character);

function matchAt(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

function tokenAt(source: string, at: number): Token {
  for (const type of TYPES) {
    const text = matchAt(PATTERNS[type], source, at);
    if (text === undefined) continue;
    const next = source.charAt(at + text.length);
    // What a key with a dash runs into: `.labels.team-name`.
    if (["field", "variable", "word"].includes(type) && /[^\s.,|:()}=]/.test(next)) {
      throw new Fault(`bad character U+${next.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")} '${next}'`);
    }
    return { type, text, at };
  }
  if (at >= source.length) throw new Fault("unclosed action");
  if (source[at] === '"') throw new Fault("unterminated quoted string");
  if (source[at] === "`") throw new Fault("unterminated raw quoted string");
  throw new Fault(`unexpected ${JSON.stringify(source[at])} in operand`);
}

function afterComment(source: string, at: number): number {
  const end = source.indexOf("*/", at + 2);
  if (end < 0) throw new Fault("unclosed comment");
  const close = matchAt(CLOSE, source, end + 2);
  if (!close) throw new Fault("comment ends before closing delimiter");
  return end + 2 + close.length;
}

/** Comments and the white space that trim markers take are left out. */
export function* tokenize(source: string): Generator<Token, undefined> {
  let at = 0;
  while (at < source.length) {
    const found = source.indexOf("{{", at);
    const open = found < 0 ? source.length : found;
    const trimming = matchAt(TRIMMING_OPEN, source, open);
    let end = open;
    if (trimming) while (end > at && isSpace(source[end - 1])) end--;
    if (end > at) yield { type: "text", text: source.slice(at, end), at };
    if (found < 0) return;

    at = open + (trimming ?? "{{").length;
    if (source.startsWith("/*", at)) {
      at = afterComment(source, at);
      continue;
    }
    yield { type: "open", text: "{{", at: open };
    let close: string | undefined;
    while (!(close = matchAt(CLOSE, source, at))) {
      if (isSpace(source[at])) {
        at++;
        continue;
      }
      const token = tokenAt(source, at);
      yield token;
      at += token.text.length;
    }
    yield { type: "close", text: "}}", at };
    at += close.length;
  }
}

const ESCAPE = /\\(?:([abtnvfr\\"])|x([\da-fA-F]{2})|u([\da-fA-F]{4})|([0-7]{3})|)/g;

export function stringOf(literal: string): string {
  const inner = literal.slice(1, -1);
  if (literal.startsWith("`")) return inner.replaceAll("\r", "");
  return inner.replaceAll(ESCAPE, (whole, letter?: string, byte?: string, unit?: string, octal?: string) => {
    if (whole === "\\") throw new Fault("invalid syntax");
    if (letter) return '\x07\b\t\n\v\f\r\\"'.charAt('abtnvfr\\"'.indexOf(letter));
    return String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(byte ?? unit ?? "", 16));
  });
}

export function numberOf(literal: string): bigint | number {
  const [, sign, digits] = /^([-+]?)(0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+|0|[1-9]\d*)$/.exec(literal) ?? [];
  if (digits) {
    const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
    if (!isInt64(value)) throw new Fault(`integer overflow: "${literal}"`);
    return value;
  }
  if (!/[.eE]/.test(literal) || !Number.isFinite(Number(literal))) throw new Fault(`bad number syntax: "${literal}"`);
  return Number(literal);
}
