// Kubernetes shows values in its messages as Go prints them, and clients match on those messages.
import { isList, isRecord, sortedEntries } from "./json.ts";

function escaped(character: string): string {
  const named = "\x07\b\t\n\v\f\r".indexOf(character);
  if (named >= 0) return `\\${"abtnvfr".charAt(named)}`;
  if (character === '"' || character === "\\") return `\\${character}`;
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

/** Go's `%q`, which escapes whatever cannot be seen. */
export const goQuote = (text: string): string => `"${text.replaceAll(/["\\]|(?! )[\p{C}\p{Z}]/gu, escaped)}"`;

/** Go's `%v`. */
export function goPrint(value: unknown): string {
  if (isList(value)) return `[${value.map(goPrint).join(" ")}]`;
  if (!isRecord(value)) return value === null ? "<nil>" : typeof value === "string" ? value : JSON.stringify(value);
  const entries = sortedEntries(value).map(([key, item]) => `${key}:${goPrint(item)}`);
  return `map[${entries.join(" ")}]`;
}

/** JSON as Go writes it, which escapes what HTML would misread. */
export function goJson(value: unknown): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value ?? null).replaceAll(/[<>&\u2028\u2029]/g, escape);
}

/** Go's `%T` of a JSON value that was decoded without a type. It is not for `null`. */
export function goTypeOf(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) ? "int64" : "float64";
  if (typeof value === "object") return isList(value) ? "[]interface {}" : "map[string]interface {}";
  return typeof value === "boolean" ? "bool" : "string";
}
