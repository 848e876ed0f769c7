// All that needs CEL, in one chunk.
export { checkExpressions } from "./check-expressions.ts";
export { defaultValidator, validateObject } from "./validate-object.ts";
