import type { FieldError } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { validateEmbedded } from "./embedded.ts";
import { validateKeywords } from "./keywords.ts";
import { validateListTypes } from "./list-types.ts";

/** All that a schema asks of a pruned and defaulted value, but for CEL. `path` is empty for a whole object. */
export function validateValue(schema: JsonSchema, value: unknown, old: unknown, path: string): FieldError[] {
  return [
    ...validateKeywords(schema, value, old, path),
    ...validateEmbedded(schema, value, path),
    ...validateListTypes(schema, value, old, path),
  ];
}
