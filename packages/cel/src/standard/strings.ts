import { func, method, reading } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { regexCost, regexOf } from "../regex.ts";
import { lengthOf, sizeOf, traversalCost } from "../size.ts";
import { types } from "../types.ts";
import { listOf, typeNameOf, type CelList, type Value } from "../values.ts";
import { format } from "./format.ts";

const { bool, int, string } = types;

/** The characters of a string, which may be the string itself if each is one UTF-16 unit. */
const charactersOf = (text: string): string | string[] => (lengthOf(text) === text.length ? text : Array.from(text));

function slice(text: string, start: number, end?: number): string {
  const part = charactersOf(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

function position(text: string, index: bigint): number {
  if (index < 0n || index > lengthOf(text)) throw new EvaluationError(`index out of range: ${index}`);
  return Number(index);
}

function substring(text: string, start: bigint, end?: bigint): string {
  if (end !== undefined && start > end)
    throw new EvaluationError(`invalid substring range. start: ${start}, end: ${end}`);
  return slice(text, position(text, start), end === undefined ? undefined : position(text, end));
}

const searching =
  (direction: "indexOf" | "lastIndexOf") =>
  (text: string, sought: string, from?: bigint): bigint => {
    if (from !== undefined && sought === "") return from;
    if (from !== undefined && from < 0n) throw new EvaluationError(`index out of range: ${from}`);
    if (from !== undefined && from >= lengthOf(text)) return -1n;
    const found = text[direction](sought, from === undefined ? undefined : slice(text, 0, Number(from)).length);
    return BigInt(found < 0 ? -1 : lengthOf(text.slice(0, found)));
  };

/** At most `limit` pieces, the last of them the unsplit rest. A negative limit is none. */
function split(text: string, separator: string, limit = -1n): string[] {
  const pieces = separator === "" ? Array.from(text) : text.split(separator);
  if (limit < 0n || limit >= pieces.length) return pieces;
  const last = Number(limit) - 1;
  return last < 0 ? [] : [...pieces.slice(0, last), pieces.slice(last).join(separator)];
}

function replace(text: string, old: string, replacement: string, limit = -1n): string {
  const pieces = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  const count = limit < 0n ? pieces.length : Number(limit) + 1;
  exert((Math.min(count, pieces.length) * replacement.length) / 10);
  return [pieces.slice(0, count).join(replacement), ...pieces.slice(count)].join(old);
}

function join(items: CelList, separator = ""): string {
  return Array.from(items, (item) => {
    if (typeof item !== "string") throw new EvaluationError(`join: invalid input: ${typeNameOf(item)}`);
    exert(1 + (item.length + separator.length) / 10);
    return item;
  }).join(separator);
}

/** Unicode's white space, which has U+0085 and lacks U+FEFF where JavaScript's does the opposite. */
function trim(text: string): string {
  const isSpace = (at: number) => /\p{White_Space}/u.test(text.charAt(at));
  let [start, end] = [0, text.length];
  while (isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  return text.slice(start, end);
}

const ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "\\a",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "\v": "\\v",
  "\\": "\\\\",
  '"': '\\"',
};
const quote = (text: string) => `"${text.replaceAll(/[\p{Cc}\\"]/gu, (character) => ESCAPES[character] ?? character)}"`;

const matches = (text: string, pattern: string) => regexOf(pattern).test(text);
const readingTwice = ([text = ""]: readonly Value[]) => traversalCost(2 * sizeOf(text));
const writingTwice = (_: readonly Value[], result: Value) => traversalCost(2 * sizeOf(result));
const scanning = ([text]: readonly Value[]) =>
  typeof text === "string" ? Math.floor(Buffer.byteLength(text) * 0.1) : 1;
const splitToList = (text: string, separator: string, limit?: bigint) => listOf(split(text, separator, limit));

/** The standard functions on strings, and version 2 of the strings extension. */
export const strings: readonly Overload[] = [
  method(
    "contains",
    [[string, string], bool],
    (text: string, part: string) => text.includes(part),
    (args) => reading(args) * reading(args.slice(1)),
  ),
  method("startsWith", [[string, string], bool], (text: string, part: string) => text.startsWith(part), reading),
  method("endsWith", [[string, string], bool], (text: string, part: string) => text.endsWith(part), reading),
  { ...method("matches", [[string, string], bool], matches, regexCost), pattern: 1 },
  {
    // Upstream charges 1 for this form, whatever the sizes.
    ...func("matches", [[string, string], bool], (text: string, pattern: string) => {
      exert(regexCost([text, pattern]));
      return matches(text, pattern);
    }),
    pattern: 1,
  },
  method(
    "charAt",
    [[string, int], string],
    (text: string, index: bigint) => charactersOf(text)[position(text, index)] ?? "",
  ),
  method("indexOf", [[string, string], int], searching("indexOf"), scanning),
  method("indexOf", [[string, string, int], int], searching("indexOf"), scanning),
  method("lastIndexOf", [[string, string], int], searching("lastIndexOf"), scanning),
  method("lastIndexOf", [[string, string, int], int], searching("lastIndexOf"), scanning),
  method(
    "lowerAscii",
    [[string], string],
    (text: string) => text.replaceAll(/[A-Z]+/g, (letters) => letters.toLowerCase()),
    reading,
  ),
  method(
    "upperAscii",
    [[string], string],
    (text: string) => text.replaceAll(/[a-z]+/g, (letters) => letters.toUpperCase()),
    reading,
  ),
  method("replace", [[string, string, string], string], replace, readingTwice),
  method("replace", [[string, string, string, int], string], replace, readingTwice),
  method("split", [[string, string], types.list(string)], splitToList, readingTwice),
  method("split", [[string, string, int], types.list(string)], splitToList, readingTwice),
  method("substring", [[string, int], string], substring, reading),
  method("substring", [[string, int, int], string], substring, reading),
  method("trim", [[string], string], trim, reading),
  method("join", [[types.list(string)], string], join, writingTwice),
  method("join", [[types.list(string), string], string], join, writingTwice),
  method("format", [[string, types.list(types.dyn)], string], format, reading),
  func("strings.quote", [[string], string], quote, reading),
];
