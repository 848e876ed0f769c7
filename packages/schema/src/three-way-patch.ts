import {
  equal,
  type Field,
  fieldOf,
  groupBy,
  isList,
  isRecord,
  type JsonRecord,
  own,
  type Schema,
  schemaOfKey,
} from "@orrery/model";
import { listIn, recordIn } from "./fields/parts.ts";
import { identityOf, itemsOf, type List } from "./merged-list.ts";
import { DELETE_FROM_LIST, PATCH, RETAIN_KEYS, SET_ORDER } from "./strategic-patch.ts";

/** The three sides of an apply: what was applied before, what is applied now, and what the server has. */
export interface Sides<T> {
  readonly last: T;
  readonly next: T;
  readonly live: T;
}

type Entry = readonly [string, unknown];

const isEmpty = (record: JsonRecord): boolean => Object.keys(record).length === 0;

/** An identity may stand twice in a list, as port 53 does for TCP and UDP. */
const byIdentity = (list: List, field: Field) => groupBy(list, (item) => identityOf(item, field));

/** kubectl pairs the items of one identity from the end, and the first that differs is the one that takes effect. */
function itemChange({ last, next, live }: Sides<List>, field: Field): unknown[] {
  for (const [index, item] of next.entries()) {
    const existing = live.at(index - next.length);
    if (existing === undefined) return [item];
    if (!isRecord(item) || !isRecord(existing) || field.mergeKey === undefined) continue;
    const sides = { last: recordIn(last.at(index - next.length)), next: item, live: existing };
    const patch = recordChanges(sides, itemsOf(field), field.retainsKeys);
    if (!isEmpty(patch)) return [{ ...patch, [field.mergeKey]: item[field.mergeKey] }];
  }
  return [];
}

function* listChanges({ last, next, live }: Sides<List>, field: Field): Iterable<Entry> {
  const { name, mergeKey } = field;
  const [lastItems, nextItems, liveItems] = [byIdentity(last, field), byIdentity(next, field), byIdentity(live, field)];
  // To drop one item of an identity is to drop them all, a defect that kubectl has too.
  const isDropped = (identity: unknown) =>
    (nextItems.get(identity)?.length ?? 0) < (lastItems.get(identity)?.length ?? 0);
  const dropped = [...lastItems.keys()].filter(isDropped);
  const stub = (identity: unknown) => (mergeKey === undefined ? identity : { [mergeKey]: identity });

  const changes = [...nextItems].flatMap(([identity, items]) => {
    const sides = { last: lastItems.get(identity) ?? [], next: items, live: liveItems.get(identity) ?? [] };
    return isDropped(identity) ? [] : itemChange(sides, field);
  });
  if (mergeKey !== undefined) changes.push(...dropped.map((identity) => ({ [PATCH]: "delete", [mergeKey]: identity })));
  else if (dropped.length > 0) yield [`${DELETE_FROM_LIST}/${name}`, dropped];

  if (changes.length > 0) yield [name, changes];
  if (changes.length > 0 || !equal([...nextItems.keys()], [...liveItems.keys()])) {
    yield [`${SET_ORDER}/${name}`, [...nextItems.keys()].map(stub)];
  }
}

function* keyChanges(key: string, { last, next, live }: Sides<unknown>, parent: Schema | undefined): Iterable<Entry> {
  const field = fieldOf(parent, key);
  if (isRecord(next) && field?.replaces) {
    // As in kubectl, such a field is sent even when it is unchanged.
    yield [key, next];
  } else if (isRecord(next) && isRecord(live)) {
    const patch = recordChanges({ last: recordIn(last), next, live }, schemaOfKey(parent, key), field?.retainsKeys);
    if (!isEmpty(patch)) yield [key, patch];
  } else if (isList(next) && isList(live) && field?.merges) {
    yield* listChanges({ last: listIn(last), next, live }, field);
  } else if (!equal(next, live ?? null)) {
    yield [key, next];
  }
}

function recordChanges(
  { last, next, live }: Sides<JsonRecord>,
  schema: Schema | undefined,
  retainsKeys = false,
): JsonRecord {
  const named = Object.keys(next).filter((key) => next[key] !== null);
  const entries: Entry[] = [
    ...Object.keys(last).flatMap((key) => (Object.hasOwn(next, key) ? [] : [[key, null] as const])),
    ...Object.entries(next).flatMap(([key, value]) => [
      ...keyChanges(key, { last: own(last, key), next: value, live: own(live, key) }, schema),
    ]),
  ];
  const clearsOthers = entries.length > 0 || Object.keys(live).some((key) => !named.includes(key));
  if (retainsKeys && named.length > 0 && clearsOthers) entries.push([RETAIN_KEYS, named]);
  return Object.fromEntries(entries);
}

/**
 * The strategic merge patch of a client-side apply: it sets what `next` has, removes what `last` had and `next` lacks,
 * and leaves alone what others added. Without a schema, it is a JSON merge patch.
 */
export const threeWayPatch = (sides: Sides<JsonRecord>, schema?: Schema): JsonRecord => recordChanges(sides, schema);
