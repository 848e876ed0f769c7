export { checkSchema, schemaWarnings } from "./check-schema.ts";
export { validateEmbedded } from "./embedded.ts";
export { validateKeywords } from "./keywords.ts";
export { validateListTypes } from "./list-types.ts";
export { shapeOf } from "./shape.ts";
