import type { JsonSchema } from "../json-schema.ts";
import load from "./explain.lazy.ts";
import type { SchemaCost } from "./explain.ts";

export type { Cost, RuleCost } from "./explain.ts";
export type { ListTypeAdvice } from "./list-type-advice.ts";

export const explainCost = (schema: JsonSchema, path: string): SchemaCost => load().explainCost(schema, path);
