import type { JsonRecord } from "./json.ts";

/** The shape of a value, as data. `packages/schema` decodes, defaults and patches by it. */
export type Schema = ScalarSchema | StructSchema | MapSchema | ListSchema;

export type ScalarType =
  | "string"
  | "bool"
  | "int32"
  | "int64"
  | "float64"
  | "bytes"
  | "quantity"
  | "time"
  | "microTime"
  | "intOrString"
  | "any";

interface Named {
  /** What error messages call the type. For built-in kinds that is Go's name: `[]v1.Container`. */
  readonly typeName: string;
  /** Set where a CustomResourceDefinition describes the value, and no Go type does. */
  readonly custom?: CustomTraits;
}

/** A custom value is pruned and defaulted but never converted: a wrong type is left for validation to report. */
export interface CustomTraits {
  readonly isNullable?: boolean;
  /** What takes the place of a `null` that is not allowed. */
  readonly default?: unknown;
  /** `x-kubernetes-preserve-unknown-fields`. */
  readonly keepsUnknown?: boolean;
}

interface Divisible extends Named {
  /** One manager owns the whole value, and an apply replaces it whole: `x-kubernetes-map-type: atomic`. */
  readonly isAtomic?: boolean;
}

export interface ScalarSchema extends Divisible {
  readonly type: ScalarType;
}

export interface StructSchema extends Divisible {
  readonly type: "struct";
  /** The name by which OpenAPI documents refer to a built-in struct. Any other is spelled out where it is used. */
  readonly publishedName?: string;
  readonly fields: ReadonlyMap<string, Field>;
  /** For a custom struct that takes keys beside its fields: the schema of their values. */
  readonly others?: Schema;
  /** Fills in the defaults that depend on other fields. It returns its argument if there is nothing to do. */
  readonly complete?: (value: JsonRecord, schema: Schema) => JsonRecord;
}

export interface MapSchema extends Divisible {
  readonly type: "map";
  readonly values: Schema;
}

export interface ListSchema extends Named {
  readonly type: "list";
  readonly items: Schema;
  /** `x-kubernetes-list-type: map`: these fields tell items apart. A list with neither this nor `isSet` is atomic. */
  readonly keys?: readonly string[];
  /** `x-kubernetes-list-type: set`. */
  readonly isSet?: boolean;
}

export interface Field {
  readonly name: string;
  readonly schema: Schema;
  /** What OpenAPI documents say of the field. It is the kind's validation that enforces it. */
  readonly published?: {
    readonly required?: boolean;
    readonly default?: unknown;
    /** The values that the field, or each of its items, may have. */
    readonly enum?: readonly unknown[];
  };
  /** Whether `0`, `false`, `""`, `[]` and `{}` mean "not given", as they do in a Go field that is no pointer. */
  readonly zeroIsAbsent: boolean;
  /** What stands in the field when it is not given: its default, a zero value or `null`. */
  readonly fallback?: unknown;
  /** What Go writes for the field before it has a value or a default. Setting it to this is no change. */
  readonly whenUnset?: unknown;
  /** The field is known, but its feature is switched off: it is dropped, and nothing is said. */
  readonly isGatedOff?: boolean;
  /** A strategic merge patch merges this list rather than replacing it: by `mergeKey`, or else as a set. */
  readonly merges?: boolean;
  readonly mergeKey?: string;
  /** A strategic merge patch replaces this record rather than merging it. */
  readonly replaces?: boolean;
  /** The fields inside exclude one another, so an apply clears those that it does not name. */
  readonly retainsKeys?: boolean;
}

export const ANYTHING: Schema = { type: "any", typeName: "interface {}" };

/** The schema of what a struct or a map holds under `key`. Below `any`, anything goes. */
export function schemaOfKey(schema: Schema | undefined, key: string): Schema | undefined {
  if (schema?.type === "struct") return schema.fields.get(key)?.schema ?? schema.others;
  if (schema?.type === "map") return schema.values;
  return schema?.type === "any" ? schema : undefined;
}

export const fieldOf = (schema: Schema | undefined, key: string): Field | undefined =>
  schema?.type === "struct" ? schema.fields.get(key) : undefined;

/** What Go makes of a value that was not given. */
export function zeroValue({ type }: Schema): unknown {
  switch (type) {
    case "struct":
    case "map":
      return {};
    case "list":
      return [];
    case "string":
    case "bytes":
      return "";
    case "quantity":
      return "0";
    case "bool":
      return false;
    case "time":
    case "microTime":
    case "any":
      return null;
    default:
      return 0;
  }
}
