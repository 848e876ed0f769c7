export { resolveVariables } from "./resolve.ts";
export { definitionFaults } from "./definitions.ts";
