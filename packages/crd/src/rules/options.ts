import { invalid, oneOf, required, type FieldErrors } from "@orrery/model";
import type { JsonSchema, ValidationRule } from "../json-schema.ts";
import { resolveFieldPath } from "./field-path.ts";

const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

const isBlank = (text: string) => text !== "" && text.trim() === "";
const hasLineBreaks = (text: string) => /[\n\r]/.test(text);

/** What can be wrong with a rule before any of it is compiled. */
export function* optionErrors(options: ValidationRule, node: JsonSchema, path: string): FieldErrors {
  const { rule = "", message = "", messageExpression = "", reason, fieldPath = "" }: Partial<ValidationRule> = options;
  if (rule.trim() === "") yield required(`${path}.rule`, "rule is not specified");
  else if (isBlank(message)) yield invalid(`${path}.message`, message, "must be non-empty if specified");
  else if (hasLineBreaks(message.trim())) yield invalid(`${path}.message`, message, "must not contain line breaks");
  else if (hasLineBreaks(rule.trim()) && message === "") {
    yield required(`${path}.message`, "message must be specified if rule contains line breaks");
  }
  if (isBlank(messageExpression)) {
    yield required(`${path}.messageExpression`, "messageExpression must be non-empty if specified");
  }
  yield* oneOf(`${path}.reason`, reason, REASONS);

  const badPath = (detail: string) => invalid(`${path}.fieldPath`, fieldPath, detail);
  if (isBlank(fieldPath)) yield badPath("must be non-empty if specified");
  if (hasLineBreaks(fieldPath)) yield badPath("must not contain line breaks");
  if (resolveFieldPath(fieldPath, node) === undefined) yield badPath("must be a valid path");
}
