import type { JsonRecord } from "@orrery/model";
import { TemplateError } from "./error.ts";

export function renderName(template: string, _values: JsonRecord): string {
  throw new TemplateError(`the naming template ${template} is not simulated`);
}
