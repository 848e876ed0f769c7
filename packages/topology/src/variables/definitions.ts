import { loneValues } from "@orrery/crd";
import { type FieldErrors, goQuote, invalid } from "@orrery/model";
import type { VariableDefinition } from "../api/index.ts";

/** What is wrong with the variables that a class defines. */
export function* definitionFaults(definitions: readonly VariableDefinition[] = []): FieldErrors {
  for (const [index, { name, schema }] of definitions.entries()) {
    const path = `spec.variables[${name}]`;
    if (definitions.findIndex((other) => other.name === name) < index) {
      yield invalid(
        `${path}.name`,
        name,
        `variable name must be unique. Variable with name ${goQuote(name)} is defined more than once`,
      );
    }
    if (name === "builtin") yield invalid(`${path}.name`, name, '"builtin" is a reserved variable name');
    if (name.includes(".")) yield invalid(`${path}.name`, name, 'variable name cannot contain "."');
    const faults = loneValues().schemaFaults(schema.openAPIV3Schema, `${path}.schema.openAPIV3Schema`);
    // Unlike a custom resource, a variable may use this keyword.
    yield* faults.filter(({ field }) => !field.endsWith(".uniqueItems"));
  }
}
