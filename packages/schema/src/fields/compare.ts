import { equal, fieldOf, isRecord, type ListSchema, own, type Schema, schemaOfKey } from "@orrery/model";
import { type Branch, type FieldSet, fieldSet, LEAF, union } from "./field-set.ts";
import { isGranularList, isGranularRecord, isHollow, itemsByStep, recordIn } from "./parts.ts";
import type { Step } from "./step.ts";

export interface FieldChanges {
  /** The fields that were added, or given another value. */
  readonly written?: FieldSet;
  readonly removed?: FieldSet;
}

type Below = readonly [Step, FieldChanges];

const NONE: FieldChanges = {};

function changesOfItems(before: readonly unknown[], after: readonly unknown[], items: Schema): FieldChanges {
  if (before.length <= 1 && after.length <= 1) return compareFields(before[0], after[0], items);
  if (before.length > 1 && after.length > 1) return equal(before, after) ? NONE : { written: LEAF };
  return before.length > 1
    ? { written: compareFields(undefined, after[0], items).written, removed: LEAF }
    : { written: LEAF, removed: compareFields(before[0], undefined, items).removed };
}

function changesInList(before: unknown, after: unknown, list: ListSchema): Below[] {
  const [old, now] = [itemsByStep(before, list), itemsByStep(after, list)];
  return [...new Set([...old.keys(), ...now.keys()])].map((step) => [
    step,
    changesOfItems(old.get(step) ?? [], now.get(step) ?? [], list.items),
  ]);
}

function changesInRecord(before: unknown, after: unknown, schema: Schema | undefined): Below[] {
  const [old, now] = [recordIn(before), recordIn(after)];
  const changes: Below[] = [];
  const visit = (key: string, was: unknown, is: unknown) => {
    if (was !== is) changes.push([`f:${key}`, compareFields(was, is, schemaOfKey(schema, key))]);
  };
  for (const key in now) visit(key, own(old, key), now[key]);
  for (const key in old) if (!Object.hasOwn(now, key)) visit(key, old[key], undefined);
  return changes;
}

/** The fields in which two values differ. What they share by identity is not looked at. */
export function compareFields(before: unknown, after: unknown, schema: Schema | undefined): FieldChanges {
  if (before === after) return NONE;
  const [hadParts, hasParts] = [isGranularRecord(schema, before), isGranularRecord(schema, after)];
  if (!(hadParts || hasParts || isGranularList(schema)) || (isHollow(before) && isHollow(after))) {
    return after === undefined ? { removed: LEAF } : equal(before, after) ? NONE : { written: LEAF };
  }
  const below = isGranularList(schema) ? changesInList(before, after, schema) : changesInRecord(before, after, schema);
  const gathered = (side: keyof FieldChanges) => below.map(([step, changes]): Branch => [step, changes[side]]);
  const changesType = hadParts !== hasParts && after !== undefined;
  return {
    written: fieldSet(before === undefined || changesType, gathered("written")),
    removed: fieldSet(after === undefined, gathered("removed")),
  };
}

/** The fields that one owns by applying a value. A struct's field that only leads to others is not among them. */
export function fieldsOf(value: unknown, schema: Schema | undefined): FieldSet {
  if (isGranularList(schema)) {
    const branches = [...itemsByStep(value, schema)].map(([step, items]): Branch => [
      step,
      items.length > 1 ? LEAF : union(fieldsOf(items[0], schema.items), LEAF),
    ]);
    return fieldSet(false, branches);
  }
  if (!isGranularRecord(schema, value)) return LEAF;
  const branches = Object.entries(recordIn(value)).map(([key, item]): Branch => {
    if (item === undefined) return [key, undefined];
    const isMember = item === null || (isRecord(item) && isHollow(item)) || !fieldOf(schema, key);
    return [`f:${key}`, union(fieldsOf(item, schemaOfKey(schema, key)), isMember ? LEAF : undefined)];
  });
  return fieldSet(false, branches);
}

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

const blanks = new WeakMap<Schema, object>();
