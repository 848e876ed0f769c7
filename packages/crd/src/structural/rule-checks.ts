import type { FieldError, FieldErrors } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";

/** The checks of `x-kubernetes-validations`, whose errors Kubernetes reports in among the schema's own. */
export interface RuleChecks {
  /** For a default that is otherwise valid. */
  ofDefault(node: JsonSchema, path: string): FieldErrors;
  ofOptions(node: JsonSchema, path: string): FieldErrors;
  /** Last, if structure and defaults are sound. A node with one of the `faults` in or below it is not compiled. */
  ofExpressions(faults: readonly FieldError[]): FieldErrors;
}
