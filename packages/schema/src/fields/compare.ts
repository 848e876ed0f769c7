import {
  equal,
  fieldOf,
  isRecord,
  type JsonRecord,
  type ListSchema,
  own,
  type Schema,
  schemaOfKey,
} from "@orrery/model";
import { type Branch, type FieldSet, fieldSet, LEAF, union } from "./field-set.ts";
import { isGranularList, isGranularRecord, isHollow, itemsByStep, recordIn } from "./parts.ts";
import type { Step } from "./step.ts";

export interface FieldChanges {
  /** The fields that were added, or given another value. */
  readonly written?: FieldSet;
  readonly removed?: FieldSet;
}

type Visit = (step: Step, changes: FieldChanges) => void;

const NONE: FieldChanges = { written: undefined, removed: undefined };
const WRITTEN: FieldChanges = { written: LEAF, removed: undefined };
const REMOVED: FieldChanges = { written: undefined, removed: LEAF };

function changesOfItems(before: readonly unknown[], after: readonly unknown[], items: Schema): FieldChanges {
  if (before.length <= 1 && after.length <= 1) return compareFields(before[0], after[0], items);
  if (before.length > 1 && after.length > 1) return equal(before, after) ? NONE : WRITTEN;
  return before.length > 1
    ? { written: compareFields(undefined, after[0], items).written, removed: LEAF }
    : { written: LEAF, removed: compareFields(before[0], undefined, items).removed };
}

function compareLists(before: unknown, after: unknown, list: ListSchema, visit: Visit): void {
  const [old, now] = [itemsByStep(before, list), itemsByStep(after, list)];
  for (const step of new Set([...old.keys(), ...now.keys()]))
    visit(step, changesOfItems(old.get(step) ?? [], now.get(step) ?? [], list.items));
}

function compareRecords(old: JsonRecord, now: JsonRecord, schema: Schema | undefined, visit: Visit): void {
  const compare = (key: string, was: unknown, is: unknown) => {
    if (was !== is) visit(`f:${key}`, compareFields(was, is, schemaOfKey(schema, key)));
  };
  for (const key in now) compare(key, own(old, key), now[key]);
  for (const key in old) if (!Object.hasOwn(now, key)) compare(key, old[key], undefined);
}

/** The fields in which two values differ. What they share by identity is not looked at. */
export function compareFields(before: unknown, after: unknown, schema: Schema | undefined): FieldChanges {
  if (before === after) return NONE;
  const hadParts = isGranularRecord(schema, before);
  const hasParts = isGranularRecord(schema, after);
  if (!(hadParts || hasParts || isGranularList(schema)) || (isHollow(before) && isHollow(after))) {
    return after === undefined ? REMOVED : equal(before, after) ? NONE : WRITTEN;
  }
  const written: Branch[] = [];
  const removed: Branch[] = [];
  const gather: Visit = (step, changes) => {
    if (changes.written) written.push({ step, below: changes.written });
    if (changes.removed) removed.push({ step, below: changes.removed });
  };
  if (isGranularList(schema)) compareLists(before, after, schema, gather);
  else compareRecords(recordIn(before), recordIn(after), schema, gather);
  const changesType = hadParts !== hasParts && after !== undefined;
  return {
    written: fieldSet(before === undefined || changesType, written),
    removed: fieldSet(after === undefined, removed),
  };
}

/** The fields that one owns by applying a value. A struct's field that only leads to others is not among them. */
export function fieldsOf(value: unknown, schema: Schema | undefined): FieldSet {
  if (isGranularList(schema)) {
    const branches = [...itemsByStep(value, schema)].map(([step, items]): Branch => ({
      step,
      below: items.length > 1 ? LEAF : union(fieldsOf(items[0], schema.items), LEAF),
    }));
    return fieldSet(false, branches);
  }
  if (!isGranularRecord(schema, value)) return LEAF;
  const branches = Object.entries(recordIn(value)).map(([key, item]): Branch => {
    if (item === undefined) return { step: key, below: undefined };
    const isMember = item === null || (isRecord(item) && isHollow(item)) || !fieldOf(schema, key);
    return { step: `f:${key}`, below: union(fieldsOf(item, schemaOfKey(schema, key)), isMember ? LEAF : undefined) };
  });
  return fieldSet(false, branches);
}

const blanks = new WeakMap<Schema, object>();

/** A value in which nothing is set, not even defaults. A new object's fields are those in which it differs from this. */
export function blankOf(schema: Schema): unknown {
  let blank = blanks.get(schema);
  if (!blank) {
    const fields = schema.type === "struct" ? [...schema.fields.values()] : [];
    const entries = fields
      .filter(({ whenUnset }) => whenUnset !== undefined)
      .map(({ name, schema: inner, whenUnset }) => [name, isRecord(whenUnset) ? blankOf(inner) : whenUnset]);
    blanks.set(schema, (blank = Object.fromEntries(entries) as object));
  }
  return blank;
}
