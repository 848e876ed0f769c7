export { checkSchema, schemaWarnings } from "./check-schema.ts";
export { isUnchanged, oldItemFinder, schemaOfProperty } from "./correlate.ts";
export { validateEmbedded } from "./embedded.ts";
export { validateKeywords } from "./keywords.ts";
export { validateListTypes } from "./list-types.ts";
export { shapeOf } from "./shape.ts";
export { validateValue } from "./validate-value.ts";
