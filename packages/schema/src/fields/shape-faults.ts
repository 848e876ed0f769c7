import { goPrint, goQuote, goTypeOf, isList, isRecord, type ListSchema, type Schema, schemaOfKey } from "@orrery/model";
import { isGranularList } from "./parts.ts";
import { describeStep, keyOfItem, type Step, stepToItem } from "./step.ts";

/** Go's `%#v`. */
function goSyntax(value: unknown): string {
  if (isList(value)) return `${goTypeOf(value)}{${value.map(goSyntax).join(", ")}}`;
  if (value === null) return "interface {}(nil)";
  if (!isRecord(value)) return typeof value === "string" ? goQuote(value) : goPrint(value);
  const pairs = Object.keys(value)
    .sort()
    .map((key) => `${goQuote(key)}:${goSyntax(value[key])}`);
  return `${goTypeOf(value)}{${pairs.join(", ")}}`;
}

function typeFault(value: unknown, { type }: Schema): string | undefined {
  const unless = (fits: boolean, wanted: string, shown = () => `&{${goPrint(value)}}`) =>
    fits ? undefined : `expected ${wanted}, got ${shown()}`;
  switch (type) {
    case "struct":
    case "map":
      return unless(isRecord(value), "map");
    case "list":
      return unless(isList(value), "list");
    case "string":
    case "bytes":
      return unless(typeof value === "string", "string", () => `&value.valueUnstructured{Value:${goSyntax(value)}}`);
    case "int32":
    case "int64":
    case "float64":
      return unless(typeof value === "number", "numeric (int or float)", () => goTypeOf(value));
    case "bool":
      return unless(typeof value === "boolean", "boolean");
    case "any":
    case "intOrString":
      return undefined;
    default:
      return unless(typeof value !== "object", "any scalar");
  }
}

function identityFault(item: unknown, list: ListSchema): string | undefined {
  if (!list.keys) {
    if (isList(item)) return "not supported: associative list with lists as elements";
    if (typeof item !== "object") return undefined;
    return `associative list without keys has an element that's ${item ? "a map type" : "an explicit null"}`;
  }
  if (!isRecord(item)) {
    return `associative list with keys may not have ${item === null ? "a null element" : "non-map elements"}`;
  }
  if (keyOfItem(item, list).length > 0) return undefined;
  const keys = `[${list.keys.map(goQuote).join(" ")}]`;
  return `associative list with keys has an element that omits all key fields ${keys} (and doesn't have default values for any key fields)`;
}

function* faultsInList(items: readonly unknown[], list: ListSchema, path: string): Iterable<string> {
  const seen = new Set<Step>();
  for (const [index, item] of items.entries()) {
    const fault = isGranularList(list) ? identityFault(item, list) : undefined;
    if (fault) return yield `${path}: element ${index}: ${fault}`;
    const step = isGranularList(list) ? stepToItem(item, list) : `i:${index}`;
    if (seen.has(step)) yield `${path}: duplicate entries for key ${describeStep(step)}`;
    seen.add(step);
    yield* shapeFaults(item, list.items, path + describeStep(step));
  }
}

/** What keeps a value from being applied: wrong types, unknown fields, and items that cannot be told apart. */
export function* shapeFaults(value: unknown, schema: Schema, path = ""): Iterable<string> {
  if (value === null || value === undefined) return;
  const fault = typeFault(value, schema);
  if (fault) yield `${path}: ${fault}`;
  else if (schema.type === "list" && isList(value)) yield* faultsInList(value, schema, path);
  else if ((schema.type === "struct" || schema.type === "map") && isRecord(value)) {
    for (const [key, item] of Object.entries(value)) {
      const inner = schemaOfKey(schema, key);
      // A custom object that declares no field at all takes any, and loses them to pruning.
      if (!inner && schema.custom && schema.type === "struct" && schema.fields.size === 0) return;
      if (!inner) return yield `${path}.${key}: field not declared in schema`;
      yield* shapeFaults(item, inner, `${path}.${key}`);
    }
  }
}
