import { goQuote, isList } from "@orrery/model";
import { reserve } from "../budget.ts";
import { Fault } from "../error.ts";
import { anything, fn, type Functions, int, isNil, show, sliceBytes, text, variadic } from "../values.ts";
import loadRe2 from "./re2.lazy.ts";

const shown = (values: unknown): string[] =>
  (isList(values) ? values : [values]).filter((value) => !isNil(value)).map(show);

const split = (separator: string, whole: string): string[] => (separator ? whole.split(separator) : Array.from(whole));

function join(separator: string, parts: readonly string[]): string {
  reserve(separator.length * parts.length);
  return parts.join(separator);
}

function repeat(count: number, part: string): string {
  if (count < 0) throw new Fault("strings: negative Repeat count");
  reserve(count * part.length);
  return part.repeat(count);
}

const replace = (old: string, by: string, whole: string): string =>
  join(by, old ? whole.split(old) : ["", ...Array.from(whole), ""]);

function indent(width: number, lines: string): string {
  const padding = repeat(width, " ");
  return padding + replace("\n", `\n${padding}`, lines);
}

function trimAll(cutset: string, whole: string): string {
  const [cut, characters] = [new Set(cutset), Array.from(whole)];
  const stays = (character: string) => !cut.has(character);
  return characters.slice(Math.max(characters.findIndex(stays), 0), characters.findLastIndex(stays) + 1).join("");
}

/** RE2 takes time in proportion to the pattern times the text. */
function regex(pattern: string, subject: string) {
  const { RE2JS, RE2JSSyntaxException } = loadRe2();
  reserve((pattern.length * subject.length) / 16);
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    throw error instanceof RE2JSSyntaxException || error instanceof RangeError ? new Fault(error.message) : error;
  }
}

type Groups = (group: string) => string;

/** The texts between the matches, and what `take` makes of each match. */
function scan(pattern: string, whole: string, take: (groups: Groups) => string, limit = -1) {
  const compiled = regex(pattern, whole);
  const matcher = compiled.matcher(whole);
  const names = new Map(Object.entries<number>(compiled.namedGroups()));
  const groups: Groups = (group) => {
    const number = names.get(group) ?? Number(group);
    return (number <= matcher.groupCount() && matcher.group(number)) || "";
  };
  const [between, taken]: [string[], string[]] = [[], []];
  let [from, length] = [0, 0];
  while (taken.length !== limit && matcher.find()) {
    // Go passes over an empty match that touches the one before.
    if (taken.length > 0 && matcher.end() === from) continue;
    const made = take(groups);
    reserve((length += made.length));
    between.push(whole.slice(from, matcher.start()));
    taken.push(made);
    from = matcher.end();
  }
  return { between: [...between, whole.slice(from)], taken };
}

function replaceMatches(pattern: string, whole: string, by: (groups: Groups) => string): string {
  const { between, taken } = scan(pattern, whole, by);
  return between.map((part, at) => part + (taken[at] ?? "")).join("");
}

function regexReplaceAll(pattern: string, whole: string, by: string): string {
  reserve((whole.length * by.length) / 16);
  return replaceMatches(pattern, whole, (groups) =>
    by.replaceAll(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
      const group = braced ?? bare;
      return group === undefined ? "$" : groups(group);
    }),
  );
}

const matched = (groups: Groups): string => groups("0");

export const STRINGS: Functions = {
  toString: fn([anything], show),
  toStrings: fn([anything], shown),
  quote: variadic([], anything, (values) => shown(values).map(goQuote).join(" ")),
  squote: variadic([], anything, (values) =>
    shown(values)
      .map((value) => `'${value}'`)
      .join(" "),
  ),
  cat: variadic([], anything, (values) => shown(values).join(" ")),
  upper: fn([text], (whole) => whole.toUpperCase()),
  lower: fn([text], (whole) => whole.toLowerCase()),
  title: fn([text], (whole) => whole.replaceAll(/(?<![\p{L}\d_])\p{Ll}/gu, (first) => first.toUpperCase())),
  trim: fn([text], (whole) => whole.trim()),
  trimAll: fn([text, text], trimAll),
  trimPrefix: fn([text, text], (prefix, whole) => (whole.startsWith(prefix) ? whole.slice(prefix.length) : whole)),
  trimSuffix: fn([text, text], (suffix, whole) =>
    whole.endsWith(suffix) ? whole.slice(0, whole.length - suffix.length) : whole,
  ),
  nospace: fn([text], (whole) => whole.replaceAll(/\s/g, "")),
  contains: fn([text, text], (part, whole) => whole.includes(part)),
  hasPrefix: fn([text, text], (prefix, whole) => whole.startsWith(prefix)),
  hasSuffix: fn([text, text], (suffix, whole) => whole.endsWith(suffix)),
  trunc: fn([int, text], (count, whole) => (count < 0 ? sliceBytes(whole, count) : sliceBytes(whole, 0, count))),
  substr: fn([int, int, text], (start, end, whole) => sliceBytes(whole, Math.max(start, 0), end < 0 ? undefined : end)),
  repeat: fn([int, text], repeat),
  replace: fn([text, text, text], replace),
  indent: fn([int, text], indent),
  nindent: fn([int, text], (width, lines) => `\n${indent(width, lines)}`),
  join: fn([text, anything], (separator, values) => join(separator, shown(values))),
  splitList: fn([text, text], split),
  split: fn([text, text], (separator, whole) =>
    Object.fromEntries(split(separator, whole).map((part, at) => [`_${at}`, part])),
  ),
  base: fn([text], (path) => path.split("/").findLast(Boolean) ?? (path ? "/" : ".")),
  regexMatch: fn([text, text], (pattern, whole) => regex(pattern, whole).test(whole)),
  regexFind: fn([text, text], (pattern, whole) => scan(pattern, whole, matched, 1).taken[0] ?? ""),
  regexFindAll: fn([text, text, int], (pattern, whole, limit) => scan(pattern, whole, matched, limit).taken),
  regexSplit: fn([text, text, int], (pattern, whole, limit) =>
    limit === 0 ? [] : scan(pattern, whole, matched, limit - 1).between,
  ),
  regexReplaceAll: fn([text, text, text], regexReplaceAll),
  regexReplaceAllLiteral: fn([text, text, text], (pattern, whole, by) => replaceMatches(pattern, whole, () => by)),
};
