import {
  equal,
  type Field,
  fieldOf,
  isList,
  isRecord,
  type JsonRecord,
  own,
  type Schema,
  schemaOfKey,
} from "@orrery/model";
import { identityOf, itemsOf } from "./merged-list.ts";
import { DELETE_FROM_LIST, PATCH, RETAIN_KEYS, SET_ORDER } from "./strategic-patch.ts";

/** The three sides of an apply: what was applied before, what is applied now, and what the server has. */
export interface Sides<T> {
  readonly last: T;
  readonly next: T;
  readonly live: T;
}

type Entry = readonly [string, unknown];

const asRecord = (value: unknown): JsonRecord => (isRecord(value) ? value : {});
const isEmpty = (record: JsonRecord): boolean => Object.keys(record).length === 0;

function* listChanges({ last, next, live }: Sides<readonly unknown[]>, field: Field): Iterable<Entry> {
  const { name, mergeKey } = field;
  const byIdentity = (list: readonly unknown[]) => new Map(list.map((item) => [identityOf(item, field), item]));
  const [lastItems, nextItems, liveItems] = [byIdentity(last), byIdentity(next), byIdentity(live)];
  const dropped = [...lastItems.keys()].filter((identity) => !nextItems.has(identity));
  const stub = (identity: unknown) => (mergeKey === undefined ? identity : { [mergeKey]: identity });

  const changes = [...nextItems].flatMap(([identity, item]) => {
    const existing = liveItems.get(identity);
    if (existing === undefined) return [item];
    if (!isRecord(item) || !isRecord(existing)) return [];
    const sides = { last: asRecord(lastItems.get(identity)), next: item, live: existing };
    const patch = recordChanges(sides, itemsOf(field), field.retainsKeys);
    return isEmpty(patch) ? [] : [{ ...patch, ...asRecord(stub(identity)) }];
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
  if (isRecord(next) && isRecord(live)) {
    const patch = recordChanges({ last: asRecord(last), next, live }, schemaOfKey(parent, key), field?.retainsKeys);
    if (!isEmpty(patch)) yield [key, patch];
  } else if (isList(next) && isList(live) && field?.merges) {
    yield* listChanges({ last: isList(last) ? last : [], next, live }, field);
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
 * and leaves alone what others added.
 */
export const threeWayPatch = (sides: Sides<JsonRecord>, schema: Schema): JsonRecord => recordChanges(sides, schema);
