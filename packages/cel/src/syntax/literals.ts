import { isInt64 } from "@orrery/model";
import { FatalIssue } from "../issues.ts";
import { isUint64 } from "../numbers.ts";
import { Uint, type Value } from "../values.ts";
import type { Token } from "./tokens.ts";

const ESCAPE = /\\([xX]..|u.{4}|U.{8}|[0-3]..|.)/g;
const NAMED_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

function textOf({ text, at }: Token): Value {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)('''|"""|.)/.exec(text) ?? [];
  const isBytes = /b/i.test(prefix);
  const written = text.slice(opening.length, -quote.length).replaceAll(/\r\n?/g, "\n");
  // Bytes are held as one character each until their escapes are resolved.
  const body = isBytes ? Buffer.from(written).toString("latin1") : written;
  const unescape = (_: string, escape: string) => {
    if (escape.length === 1) return NAMED_ESCAPES[escape] ?? escape;
    const code = /^\d/.test(escape) ? Number.parseInt(escape, 8) : Number.parseInt(escape.slice(1), 16);
    if (isBytes && /^u/i.test(escape)) throw new FatalIssue(at, "unable to unescape string");
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) throw new FatalIssue(at, "invalid unicode code point");
    return String.fromCodePoint(code);
  };
  const content = /r/i.test(prefix) ? body : body.replaceAll(ESCAPE, unescape);
  return isBytes ? Buffer.from(content, "latin1") : content;
}

/** The sign is part of a number, or the least int could not be written. */
export function literalOf(token: Token, minus?: Token): Value {
  const { text } = token;
  if (text === "null") return null;
  if (text === "true" || text === "false") return text === "true";
  if (/['"]$/.test(text)) return textOf(token);
  const invalid = (type: string) => new FatalIssue((minus ?? token).at, `invalid ${type} literal`);
  if (/u$/i.test(text)) {
    const unsigned = BigInt(text.slice(0, -1));
    if (!isUint64(unsigned)) throw invalid("uint");
    return new Uint(unsigned);
  }
  if (/^(0x|\d+$)/.test(text)) {
    const int = minus ? -BigInt(text) : BigInt(text);
    if (!isInt64(int)) throw invalid("int");
    return int;
  }
  if (!Number.isFinite(Number(text))) throw invalid("double");
  return minus ? -Number(text) : Number(text);
}
