export { resolveVariables, variablesFor } from "./resolve.ts";
