import { findNamed, InputError } from "@orrery/model";
import cel from "./cel-scheme.lazy.ts";
import type { NameScheme, NameSite } from "./site.ts";

/** One of a site's own schemes, or an expression over its inputs. */
export type SchemeChoice = string | { readonly cel: string };

/** An expression in YAML's quotes loses them, unless they may be its own, as in `'a-' + name + '-b'`. */
function unquoted(text: string): string {
  const [, double, single] = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)')$/s.exec(text) ?? [];
  return double?.replaceAll(/\\(["\\])/g, "$1") ?? single?.replaceAll("''", "'") ?? text;
}

/** As on the command line: `name-hash`, `cel:EXPRESSION`, or `{cel: EXPRESSION}` as a scenario has it. */
export function parseSchemeChoice(text: string): SchemeChoice {
  if (text.startsWith("cel:")) return { cel: text.slice("cel:".length).trim() };
  if (!text.startsWith("{")) return text;
  const [, expression] = /^\{\s*"?cel"?\s*:(.*)\}\s*$/s.exec(text) ?? [];
  if (expression === undefined) throw new InputError(`a scheme is a name or {cel: EXPRESSION}, not ${text}`);
  return { cel: unquoted(expression.trim()) };
}

/** Throws an `InputError` if there is no such scheme, and so does an expression for inputs that it cannot name. */
export function schemeFor(site: NameSite, choice: SchemeChoice): NameScheme {
  if (typeof choice !== "string") return cel().celScheme(site, choice.cel);
  if (/[+(]/.test(choice) && !site.schemes.some(({ id }) => id === choice))
    throw new InputError(`an expression needs cel: before it, as in {cel: ${JSON.stringify(choice)}}`);
  return findNamed(`${site.id} scheme`, choice, site.schemes, ({ id }) => id);
}
