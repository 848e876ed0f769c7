import { goQuote, type JsonRecord } from "@orrery/model";
import type { Dialect } from "./interpreter.ts";
import { STANDARD } from "./standard.ts";
import { during, Template } from "./template.ts";

const NAMING: Dialect = { name: "template name generator", functions: STANDARD, missingKey: "error" };

/** A naming template has no Sprig, and a key that is missing is an error. */
export function renderName(source: string, values: JsonRecord): string {
  const template = during(`parsing template ${goQuote(source)}`, () => new Template(source, NAMING));
  return during("rendering template", () => template.render(values));
}
