import type { Cell, Column } from "@orrery/apiserver";
import { goJson, goPrint, parseTime, since } from "@orrery/model";
import type { PrinterColumn, Version } from "../definition.ts";
import { parseJsonPath } from "./json-path.ts";

const AGE: PrinterColumn = {
  name: "Age",
  type: "date",
  description: "Time since creation.",
  jsonPath: ".metadata.creationTimestamp",
};

function ageOf(time: string, now: number): string {
  return time === "" || parseTime(time) !== undefined ? since(time, now) : "<invalid>";
}

/** A value of another type than the column's leaves the cell empty, except that anything can be text. */
function cellOf(type: string, value: unknown, now: number): Cell {
  if (value === undefined) return null;
  if (value === null) return type === "string" ? "<no value>" : null;
  if (type === "string") return typeof value === "object" ? goJson(value) : goPrint(value);
  if (typeof value === "number") return type === "integer" ? Math.trunc(value) : type === "number" ? value : null;
  if (typeof value === "string") return type === "date" ? ageOf(value, now) : null;
  return type === "boolean" && typeof value === "boolean" ? value : null;
}

function columnOf({ jsonPath, ...heading }: PrinterColumn): Column | undefined {
  const find = parseJsonPath(jsonPath);
  return (
    find && {
      description: `Custom resource definition column (in JSONPath format): ${jsonPath}`,
      ...heading,
      type: heading.type as Column["type"],
      cell: (object, now) => cellOf(heading.type, find(object), now),
    }
  );
}

/** As upstream, the table ends before a column whose path cannot be parsed. */
export function columnsOf({ additionalPrinterColumns = [AGE] }: Version): Column[] {
  const columns = additionalPrinterColumns.map(columnOf);
  const broken = columns.indexOf(undefined);
  return columns.slice(0, broken < 0 ? undefined : broken).filter((column) => column !== undefined);
}
