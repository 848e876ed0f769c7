export type ScalarKind = "null" | "bool" | "int" | "uint" | "double" | "string" | "bytes" | "duration" | "timestamp";

/** What the checker knows of a value before there is one. */
export type CelType =
  /** `error` is the type of an expression that was refused. It fits anywhere, so that one mistake is reported once. */
  | { readonly kind: ScalarKind | "dyn" | "error" }
  | { readonly kind: "list"; readonly item: CelType }
  | { readonly kind: "map"; readonly key: CelType; readonly value: CelType }
  | { readonly kind: "optional"; readonly value: CelType }
  | { readonly kind: "type"; readonly of: CelType }
  /** Objects are of one type if they have one name, and are maps at run time. `field` takes a name as an expression spells it. */
  | { readonly kind: "object"; readonly name: string; field(name: string): CelType | undefined }
  /** A library's own type, such as `kubernetes.Quantity`. */
  | { readonly kind: "opaque"; readonly name: string }
  /** Stands for any one type throughout an overload. */
  | { readonly kind: "parameter"; readonly name: string };

export const types = {
  dyn: { kind: "dyn" },
  error: { kind: "error" },
  null: { kind: "null" },
  bool: { kind: "bool" },
  int: { kind: "int" },
  uint: { kind: "uint" },
  double: { kind: "double" },
  string: { kind: "string" },
  bytes: { kind: "bytes" },
  duration: { kind: "duration" },
  timestamp: { kind: "timestamp" },
  list: (item: CelType): CelType => ({ kind: "list", item }),
  map: (key: CelType, value: CelType): CelType => ({ kind: "map", key, value }),
  optional: (value: CelType): CelType => ({ kind: "optional", value }),
  type: (of: CelType): CelType => ({ kind: "type", of }),
  object: (name: string, field: (name: string) => CelType | undefined): CelType => ({ kind: "object", name, field }),
  opaque: (name: string): CelType => ({ kind: "opaque", name }),
  parameter: (name: string): CelType => ({ kind: "parameter", name }),
} as const;

/** The types that a type is made of: a list's item, a map's key and value. */
export function partsOf(type: CelType): readonly CelType[] {
  switch (type.kind) {
    case "list":
      return [type.item];
    case "map":
      return [type.key, type.value];
    case "optional":
      return [type.value];
    case "type":
      return [type.of];
    default:
      return [];
  }
}

const SPELLINGS: Partial<Record<CelType["kind"], string>> = { optional: "optional_type", error: "!error!" };

/** A type as the checker's messages spell it, such as `map(string, list(int))`. */
export function formatType(type: CelType): string {
  if ("name" in type) return type.name;
  const name = SPELLINGS[type.kind] ?? type.kind;
  const parts = partsOf(type);
  return parts.length === 0 ? name : `${name}(${parts.map(formatType).join(", ")})`;
}

const RUNTIME_NAMES: Partial<Record<CelType["kind"], string>> = {
  null: "null_type",
  optional: "optional_type",
  duration: "google.protobuf.Duration",
  timestamp: "google.protobuf.Timestamp",
};

/** What `typeNameOf` gives for the values of a type. */
export const runtimeName = (type: CelType): string =>
  "name" in type ? type.name : (RUNTIME_NAMES[type.kind] ?? type.kind);

export const isDynamic = ({ kind }: CelType): boolean => kind === "dyn" || kind === "error";

/** The same kind of type, made of other parts. */
export function mapParts(type: CelType, change: (part: CelType) => CelType): CelType {
  switch (type.kind) {
    case "list":
      return types.list(change(type.item));
    case "map":
      return types.map(change(type.key), change(type.value));
    case "optional":
      return types.optional(change(type.value));
    case "type":
      return types.type(change(type.of));
    default:
      return type;
  }
}

/** Whether two types are of one kind and name, and `related` holds between their parts. */
export function alike(a: CelType, b: CelType, related: (a: CelType, b: CelType) => boolean): boolean {
  if (a.kind !== b.kind || runtimeName(a) !== runtimeName(b)) return false;
  const others = partsOf(b);
  return partsOf(a).every((part, index) => related(part, others[index] ?? types.error));
}

export const sameType = (a: CelType, b: CelType): boolean => a === b || alike(a, b, sameType);
