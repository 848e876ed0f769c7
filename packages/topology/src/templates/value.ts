import type { JsonRecord } from "@orrery/model";
import { TemplateError } from "./error.ts";

export function renderValue(template: string, _variables: JsonRecord): unknown {
  throw new TemplateError(`the template ${template} is not simulated`);
}

export const templateFault = (_template: string): string | undefined => undefined;
