import type { Issue } from "../issues.ts";

export interface Token {
  readonly kind: "literal" | "name" | "symbol" | "end";
  readonly text: string;
  readonly at: number;
}

const ESCAPE = String.raw`\\(?:[abfnrtv"'\\?\x60]|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-3][0-7]{2})`;
const quoted = (quote: string) => [
  String.raw`[rR]${quote}{3}[^]*?${quote}{3}`,
  String.raw`[rR]${quote}[^${quote}\n\r]*${quote}`,
  String.raw`${quote}{3}(?:${ESCAPE}|[^\\])*?${quote}{3}`,
  String.raw`${quote}(?:${ESCAPE}|[^\\${quote}\n\r])*${quote}`,
];
const STRING = `[bB]?(?:${[...quoted("'"), ...quoted('"')].join("|")})`;
const NUMBER = String.raw`0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+|\d+[uU]?`;
/** What is read before it is clear that there is no token: an unfinished string, or a lone `=` and what follows it. */
const WRECK = String.raw`(?<quote>['"])(?:${ESCAPE}|(?!\k<quote>)[^\\\n\r])*(?:\\[^]?|[^])?|[=&|][^]?|[^]`;

const TOKEN = new RegExp(
  [
    String.raw`(?<space>[\t\n\f\r ]+|//[^\n]*)`,
    String.raw`(?<literal>${STRING}|${NUMBER}|(?:true|false|null)\b)`,
    String.raw`(?<symbol>[=!<>]=|&&|\|\||in\b|[-+*/%<>!?:.,()[\]{}])`,
    String.raw`(?<name>[A-Za-z_]\w*|\x60[\w./ -]+\x60)`,
    WRECK,
  ].join("|"),
  "guy",
);

/** Text that is no token is reported and passed over. */
export function tokenize(source: string, issues: Issue[]): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index: at, groups = {} } of source.matchAll(TOKEN)) {
    const kind = (["literal", "symbol", "name"] as const).find((group) => groups[group] !== undefined);
    if (kind) tokens.push({ kind, text, at });
    else if (!groups.space) issues.push({ at, message: `Syntax error: token recognition error at: '${text}'` });
  }
  return tokens;
}

export const isSignable = (token: Token | undefined): boolean =>
  token?.kind === "literal" && /^[\d.].*(?<![uU])$/.test(token.text);
