import * as z from "zod";
import { scenarioWith, step } from "./schema.ts";
import { FORMS } from "./values.ts";

function convert(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const forms = FORMS.get(zodSchema)?.forms as z.ZodType[] | undefined;
      if (forms) jsonSchema.anyOf = forms.map(convert);
    },
  });
  return converted;
}

/** The scenario format as a JSON Schema, for editors. */
export function scenarioJsonSchema(): string {
  const head = { $schema: "http://json-schema.org/draft-07/schema#", title: "Orrery scenario" };
  return `${JSON.stringify({ ...head, ...convert(scenarioWith(step)) }, undefined, 2)}\n`;
}
