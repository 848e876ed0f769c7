// What `crd check` finds. `--reporter json` prints it as it is, so these names are a contract.
import type { BadInput } from "@orrery/scenario";

export interface Cause {
  readonly line: number;
  /** As the API server spells it. */
  readonly field?: string;
  readonly message: string;
  readonly hint?: string;
}

export interface Spending {
  /** Null, as is the share, if the estimate has no limit. */
  readonly cost: number | null;
  readonly budget: number;
  readonly share: number | null;
}

export interface Bound {
  /** In a custom object: `spec.parts[*].id`. */
  readonly field: string;
  readonly line: number;
  readonly keyword: "maxItems" | "maxProperties" | "maxLength";
  readonly bound: number | null;
}

export interface Driver extends Bound {
  readonly largest: number | "any" | null;
}

export interface ListType {
  readonly field: string;
  readonly line: number;
  readonly listType: "map" | "set";
  readonly keys: readonly string[];
  readonly toRequire: readonly string[];
  readonly isInPlace: boolean;
  readonly yaml: readonly string[];
  readonly markers: readonly string[];
}

export interface RuleReport extends Spending {
  readonly kind: "rule" | "messageExpression";
  readonly expression: string;
  readonly field: string;
  readonly line: number;
  readonly cardinality: number;
  readonly drivers: readonly Driver[];
  readonly passesWith: readonly Bound[];
  readonly hasUnknownSize: boolean;
  readonly instead?: ListType;
}

export interface SchemaReport extends Spending {
  readonly versions: readonly string[];
  readonly rules: readonly RuleReport[];
}

export interface DefinitionReport {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly accepted: boolean;
  readonly causes: readonly Cause[];
  readonly warnings: readonly string[];
  readonly schemas: readonly SchemaReport[];
}

export interface Report {
  readonly accepted: number;
  readonly refused: number;
  readonly definitions: readonly DefinitionReport[];
  /** What could not be read. */
  readonly errors: readonly BadInput[];
}
