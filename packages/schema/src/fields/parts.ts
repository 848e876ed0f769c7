// Which values have parts that can be owned one by one, and which are owned whole.
import { groupBy, isList, isRecord, type JsonRecord, type ListSchema, type Schema } from "@orrery/model";
import { type Step, stepToItem } from "./step.ts";

export const isGranularList = (schema: Schema | undefined): schema is ListSchema =>
  schema?.type === "list" && (schema.keys !== undefined || schema.isSet === true);

/** Where there is no type, the value decides: a record has parts, and a list has none. */
export function isGranularRecord(schema: Schema | undefined, value: unknown): boolean {
  if (!schema || schema.type === "list" || schema.isAtomic) return false;
  return schema.type === "struct" || schema.type === "map" || (schema.type === "any" && isRecord(value));
}

const NOTHING: JsonRecord = Object.freeze({});

export const recordIn = (value: unknown): JsonRecord => (isRecord(value) ? value : NOTHING);

export const listIn = (value: unknown): readonly unknown[] => (isList(value) ? value : []);

export const isHollow = (value: unknown): boolean =>
  isList(value) ? value.length === 0 : Object.keys(recordIn(value)).length === 0;

/** A stored list may have one key twice, as a container may have a variable. Such items are owned together. */
export const itemsByStep = (value: unknown, list: ListSchema): Map<Step, unknown[]> =>
  groupBy(listIn(value), (item) => stepToItem(item, list));
