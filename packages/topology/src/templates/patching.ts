import { InputError, type JsonRecord } from "@orrery/model";
import { expandedBytes, parseYaml, splitDocuments, YamlError } from "@orrery/yaml";
import { MAX_LENGTH } from "./budget.ts";
import { TemplateError } from "./error.ts";
import type { Dialect } from "./interpreter.ts";
import { COLLECTIONS } from "./sprig/collections.ts";
import { ENCODINGS } from "./sprig/encodings.ts";
import { NUMBERS } from "./sprig/numbers.ts";
import { STRINGS } from "./sprig/strings.ts";
import { VERSIONS } from "./sprig/versions.ts";
import { STANDARD } from "./standard.ts";
import { during, Template } from "./template.ts";

export const PATCHING: Dialect = {
  name: "tpl",
  functions: { ...STANDARD, ...STRINGS, ...COLLECTIONS, ...NUMBERS, ...ENCODINGS, ...VERSIONS },
  missingKey: "no value",
};

const parse = (source: string): Template => new Template(source, PATCHING);

/** Why the template of a patch does not parse. */
export function templateFault(source: string): string | undefined {
  try {
    parse(source);
    return undefined;
  } catch (error) {
    if (error instanceof TemplateError) return error.message;
    throw error;
  }
}

/** As upstream, only the first document counts. */
function readYaml(output: string): unknown {
  const first = splitDocuments(output, 2).find((document) => /^[ \t]*[^\s#]/m.test(document));
  try {
    const value = parseYaml(first ?? "", { allowRepeatedKeys: true }) ?? null;
    if (expandedBytes(value) > 2 * MAX_LENGTH) throw new TemplateError("its aliases make the value too large");
    return value;
  } catch (error) {
    if (error instanceof InputError) throw new TemplateError(error.message);
    throw error instanceof YamlError
      ? new TemplateError(`${error.reason} in line ${error.mark.line + 1} of the output`)
      : error;
  }
}

/** The template of a patch has Sprig's functions, and its output is read as YAML: `1.30` is a number. */
export function renderValue(source: string, variables: JsonRecord): unknown {
  const template = during("failed to parse template", () => parse(source));
  // `set` and `merge` change the maps that they are given.
  const output = during("failed to render template", () => template.render(structuredClone(variables)));
  return during("failed to unmarshal rendered template", () => readYaml(output));
}
