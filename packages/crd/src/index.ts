export type { JsonSchema } from "./json-schema.ts";
export { customKinds } from "./custom-kinds.ts";
export { CustomResourceDefinition, type PrinterColumn } from "./definition.ts";
export { customResources } from "./extension.ts";
export { type Cost, explainCost, type ListTypeAdvice, type RuleCost } from "./cost/index.ts";
export { loneValues } from "./lone-values.ts";
export * from "./schema-parts.ts";
