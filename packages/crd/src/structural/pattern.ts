import type { JsonSchema } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import loadRe2 from "./re2.lazy.ts";

const patternOf = perSchema(({ pattern = "" }) => loadRe2().RE2JS.compile(pattern));

/** A pattern may match anywhere in the text. RE2 takes time in proportion to the text, whatever the pattern. */
export const fitsPattern = (schema: JsonSchema, text: string): boolean => patternOf(schema).test(text);

export function patternFault(schema: JsonSchema): string | undefined {
  try {
    if (schema.pattern) patternOf(schema);
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return "error parsing regexp: expression nests too deeply";
    if (error instanceof loadRe2().RE2JSSyntaxException)
      return `error parsing regexp: ${error.error}: \`${error.input ?? ""}\``;
    throw error;
  }
}
