import { isList, isRecord } from "@orrery/model";
import { jsonNameOf, typeTable } from "../type-table.ts";

/**
 * A value as an error message shows it. Upstream prints its internal structs, which have Go's field names and leave
 * out no field. `shape` is as in the type table.
 */
export function goForm(value: unknown, shape: string): unknown {
  if (/^[*[{]/.test(shape) && (value === undefined || value === null)) return null;
  if (shape.startsWith("*")) return goForm(value, shape.slice(1));
  if (isList(value)) return value.map((item) => goForm(item, shape.slice(2)));
  const fields = shape.startsWith("meta.") ? undefined : typeTable.structs[shape]?.fields;
  if (!fields) return value ?? (shape === "string" ? "" : shape === "bool" ? false : 0);
  const given = isRecord(value) ? value : {};
  return Object.fromEntries(fields.map((row) => [row[2], goForm(given[jsonNameOf(row)], row[1])]));
}
