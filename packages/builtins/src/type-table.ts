import table from "./generated/type-table.json" with { type: "json" };

export interface Facets {
  readonly patchStrategy?: string;
  readonly patchMergeKey?: string;
  readonly listType?: string;
  readonly listKeys?: readonly string[];
  readonly mapType?: string;
  readonly default?: unknown;
  readonly required?: boolean;
  /** The values that the field, or each of its items, may have. */
  readonly enum?: readonly string[];
}

/**
 * A field of a Go struct. In `shape`, `*` marks a pointer, `[]` a list and `{}` a map; what follows is a scalar type
 * or the name of a struct. `jsonTag` has no name where the field is inlined.
 */
export type FieldRow = readonly [
  jsonTag: string,
  shape: string,
  goName: string,
  goType: string,
  protobufNumber: number,
  facets?: Facets,
];

export interface ResourceRow {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly plural: string;
  readonly singular: string;
  readonly namespaced: boolean;
  readonly shortNames: readonly string[];
  readonly categories: readonly string[];
  readonly verbs: readonly string[];
  readonly subresources: readonly string[];
  readonly struct: string;
}

interface TypeTable {
  readonly resources: readonly ResourceRow[];
  /** OpenAPI's name for each package: `core.v1` is `io.k8s.api.core.v1`. */
  readonly packages: Readonly<Record<string, string>>;
  readonly structs: Readonly<Record<string, { readonly atomic?: boolean; readonly fields: readonly FieldRow[] }>>;
}

/** The types of Kubernetes 1.34, as scripts/type-table/generate.js reads them from the real server. */
export const typeTable = table as unknown as TypeTable;

export const jsonNameOf = ([jsonTag]: FieldRow): string => jsonTag.split(",")[0] ?? "";

export const publishedNameOf = (struct: string): string =>
  struct.replace(/^\w+\.\w+/, (goPackage) => typeTable.packages[goPackage] ?? goPackage);
