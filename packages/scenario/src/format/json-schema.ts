import * as z from "zod";
import { scenarioWith, step } from "./schema.ts";

/** The scenario format as a JSON Schema, for editors. */
export function scenarioJsonSchema(): string {
  const schema = z.toJSONSchema(scenarioWith(step), { io: "input", target: "draft-7", unrepresentable: "any" });
  return `${JSON.stringify({ title: "Orrery scenario", ...schema }, undefined, 2)}\n`;
}
