export { resolveVariables, variablesFor } from "./resolve.ts";
export { definitionFaults } from "./definitions.ts";
