// Kubernetes hashes the text that a Go debugging printer makes of the template, field names, types and all.
// To give a ReplicaSet its real name, we must write the same text.
import {
  fitsInt64,
  isList,
  isRecord,
  looksCanonical,
  onceForEach,
  parseQuantity,
  quantityParts,
  SECOND,
  sortedEntries,
} from "@orrery/model";
import { fnv1a, spelled } from "./fnv.ts";
import type { PodTemplateSpec } from "./generated/types.ts";
import { jsonNameOf, typeTable } from "./type-table.ts";

const NIL = "<nil>";
const SECONDS_FROM_YEAR_1_TO_1970 = 62_135_596_800;

function printBigDecimal(nanos: bigint): string {
  const words: bigint[] = [];
  for (let rest = nanos < 0n ? -nanos : nanos; rest > 0n; rest >>= 64n) words.push(BigInt.asUintN(64, rest));
  return `{unscaled:(big.Int){neg:(bool)${nanos < 0n} abs:(big.nat)[${words.join(" ")}]} scale:(inf.Scale)9}`;
}

function printQuantity(text: string): string {
  const parts = quantityParts(text);
  const { negative, digits, rank, format } = parts;
  const isSmall = fitsInt64(parts);
  const value = isSmall ? BigInt(digits) * 1024n ** BigInt(rank) * (negative ? -1n : 1n) : 0;
  const small = `{value:(int64)${value} scale:(resource.Scale)${isSmall ? parts.scale : 0}}`;
  const big = `{Dec:(*inf.Dec)${isSmall ? NIL : printBigDecimal(parseQuantity(text).nanos)}}`;
  const cached = text === "0" || looksCanonical(parts) ? text : "";
  return `{i:(resource.int64Amount)${small} d:(resource.infDecAmount)${big} s:(string)${cached} Format:(resource.Format)${format}}`;
}

function printIntOrString(value: unknown): string {
  const [type, number, text] = typeof value === "string" ? [1, 0, value] : [0, Number(value ?? 0), ""];
  return `{Type:(intstr.Type)${type} IntVal:(int32)${number} StrVal:(string)${text}}`;
}

/** For a time that is set, Go also prints the controller's own time zone, which no one else can know. */
function printTime(value: unknown): string {
  const seconds = typeof value === "string" ? Date.parse(value) / SECOND + SECONDS_FROM_YEAR_1_TO_1970 : 0;
  return `{Time:(time.Time){wall:(uint64)0 ext:(int64)${seconds} loc:(*time.Location)${NIL}}}`;
}

function print(value: unknown, shape: string): string {
  if (shape.startsWith("*")) return value === undefined || value === null ? NIL : print(value, shape.slice(1));
  if (shape.startsWith("[]"))
    return isList(value) ? `[${value.map((item) => print(item, shape.slice(2))).join(" ")}]` : NIL;
  if (shape.startsWith("{}")) {
    if (!isRecord(value)) return NIL;
    return `map[${sortedEntries(value)
      .map(([key, item]) => `${key}:${print(item, shape.slice(2))}`)
      .join(" ")}]`;
  }
  switch (shape) {
    case "string":
      return typeof value === "string" ? value : "";
    case "bool":
      return String(value === true);
    case "int32":
    case "int64":
      return String(Number(value ?? 0));
    case "quantity":
      return printQuantity(typeof value === "string" ? value : "0");
    case "intOrString":
      return printIntOrString(value);
    case "time":
      return printTime(value);
    default:
      return printStruct(value, shape);
  }
}

interface PrintedField {
  /** Empty for a field that is inlined. */
  readonly name: string;
  readonly shape: string;
  readonly label: string;
  /** Most fields of any template are unset. */
  readonly whenUnset: string;
}

const printedFields = new Map<string, readonly PrintedField[]>();

function fieldsOf(struct: string): readonly PrintedField[] {
  let fields = printedFields.get(struct);
  if (!fields) {
    fields = (typeTable.structs[struct]?.fields ?? []).map((row) => {
      const [, shape, goName, goType] = row;
      const label = `${goName}:(${goType})`;
      return { name: jsonNameOf(row), shape, label, whenUnset: label + print(undefined, shape) };
    });
    printedFields.set(struct, fields);
  }
  return fields;
}

function printStruct(value: unknown, struct: string): string {
  const fields = fieldsOf(struct).map(({ name, shape, label, whenUnset }) => {
    const inner = name === "" ? value : isRecord(value) ? value[name] : undefined;
    return inner === undefined ? whenUnset : label + print(inner, shape);
  });
  return `{${fields.join(" ")}}`;
}

/** The members of a fleet share one template. */
const hashOfPrint = onceForEach((template: PodTemplateSpec) =>
  fnv1a(Buffer.from(`(v1.PodTemplateSpec)${printStruct(template, "core.v1.PodTemplateSpec")}`)),
);

/** The `pod-template-hash` of a stored template. `collisionCount` is 0 until the Deployment has found a name taken. */
export function templateHash(template: PodTemplateSpec, collisionCount = 0): string {
  let hash = hashOfPrint(template);
  if (collisionCount > 0) {
    const count = Buffer.alloc(8);
    count.writeUInt32LE(collisionCount);
    hash = fnv1a(count, hash);
  }
  return spelled(hash);
}
