import { isList, type ListSchema, own, type Schema, schemaOfKey } from "@orrery/model";
import { type FieldSet, holds } from "./field-set.ts";
import { isGranularList, isGranularRecord, isHollow, itemsByStep, listIn, recordIn } from "./parts.ts";
import { stepToItem } from "./step.ts";

/** Applied items come in the order applied. Each of the others stays ahead of the shared item that it stood before. */
function mergeItems(live: readonly unknown[], applied: readonly unknown[], list: ListSchema): unknown[] {
  const liveSteps = live.map((item) => stepToItem(item, list));
  const liveItems = itemsByStep(live, list);
  const appliedItems = new Map(applied.map((item) => [stepToItem(item, list), item]));
  const shared = [...appliedItems.keys()].filter((step) => liveItems.has(step)).reverse();

  const merged: unknown[] = [];
  let next = 0;
  const keepOthersUpTo = (stop: string | undefined) => {
    for (; next < live.length && liveSteps[next] !== stop; next++) {
      if (!appliedItems.has(liveSteps[next] as string)) merged.push(live[next]);
    }
  };
  for (const [step, item] of appliedItems) {
    keepOthersUpTo(shared.at(-1));
    if (step === shared.at(-1)) shared.pop();
    const existing = liveItems.get(step);
    merged.push(mergeFields(existing?.length === 1 ? existing[0] : undefined, item, list.items));
  }
  keepOthersUpTo(undefined);
  return merged;
}

/** Lays an applied value over the live one. It removes nothing. */
export function mergeFields(live: unknown, applied: unknown, schema: Schema | undefined): unknown {
  if (applied === undefined) return live;
  if (isHollow(live)) return applied;
  if (isGranularList(schema)) return mergeItems(listIn(live), listIn(applied), schema);
  if (!isGranularRecord(schema, applied)) return applied;
  const old = recordIn(live);
  const changes = Object.entries(recordIn(applied)).map(
    ([key, item]) => [key, mergeFields(own(old, key), item, schemaOfKey(schema, key))] as const,
  );
  return { ...old, ...Object.fromEntries(changes) };
}

/** The value without the members of a set. A list or record that this empties becomes null, as it does upstream. */
export function withoutFields(value: unknown, unwanted: FieldSet, schema: Schema | undefined): unknown {
  if (!unwanted) return value;
  if (isGranularList(schema) && isList(value)) {
    const kept = value.flatMap((item) => {
      const step = stepToItem(item, schema);
      return holds(unwanted, step) ? [] : [withoutFields(item, unwanted[step], schema.items)];
    });
    return kept.length > 0 ? kept : null;
  }
  if (!isGranularRecord(schema, value)) return value;
  const kept = Object.entries(recordIn(value))
    .filter(([key]) => !holds(unwanted, `f:${key}`))
    .map(([key, item]) => [key, withoutFields(item, unwanted[`f:${key}`], schemaOfKey(schema, key))] as const);
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}
