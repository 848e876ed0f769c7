import { type JsonRecord, own } from "@orrery/model";
import { EvaluationError } from "./errors.ts";

/** A `bigint` is an int, a `number` a double and a `Uint8Array` bytes. */
export type Value =
  | null
  | boolean
  | bigint
  | number
  | string
  | Uint8Array
  | Uint
  | Duration
  | Timestamp
  | TypeValue
  | Optional
  | CelList
  | CelMap
  | Opaque;

export class Uint {
  constructor(readonly unsigned: bigint) {}
}

export class Duration {
  constructor(readonly nanos: bigint) {}
}

export class Timestamp {
  /** `offset` is the seconds east of UTC that it was written with, and shows only when it is written again. */
  constructor(
    readonly epochNanos: bigint,
    readonly offset = 0,
  ) {}
}

/** What `type(x)` gives, and what a name such as `int` stands for. */
export class TypeValue {
  constructor(readonly named: string) {}
}

export class Optional {
  static readonly none = new Optional(undefined);

  constructor(readonly content: Value | undefined) {}
}

/** A list, which need not make an item until it is asked for. */
export abstract class CelList implements Iterable<Value> {
  abstract readonly size: number;
  /** The index is in range. */
  abstract get(index: number): Value;
  /** Replaces item-by-item equality when this list is on the left of `==`. */
  equals?(other: CelList): boolean;
  /** Replaces concatenation when this list is on the left of `+`. */
  concat?(other: CelList): CelList;

  *[Symbol.iterator](): Iterator<Value> {
    for (let index = 0; index < this.size; index++) yield this.get(index);
  }
}

export abstract class CelMap {
  abstract readonly size: number;
  abstract get(key: Value): Value | undefined;
  abstract keys(): Iterable<Value>;
  /** Replaces key-by-key equality when this map is on the left of `==`. */
  equals?(other: CelMap): boolean;
}

/** A value of a library's own type. */
export abstract class Opaque {
  /** The name of its `types.opaque`. */
  abstract readonly typeName: string;
  abstract equals(other: Value): boolean;
}

class ArrayList<Item> extends CelList {
  readonly size: number;

  constructor(
    private readonly items: readonly Item[],
    private readonly wrap: (item: Item) => Value,
  ) {
    super();
    this.size = items.length;
  }

  get(index: number): Value {
    return this.wrap(this.items[index] as Item);
  }
}

export const listOf = (items: readonly Value[]): CelList => new ArrayList(items, (item) => item);

/** Numbers that are equal are one key, whatever their types. */
function slotOf(key: Value): unknown {
  if (key instanceof Uint) return key.unsigned;
  return typeof key === "number" && Number.isInteger(key) ? BigInt(key) : key;
}

/** A map that an expression builds. */
export class EntryMap extends CelMap {
  readonly #entries = new Map<unknown, readonly [Value, Value]>();

  get size(): number {
    return this.#entries.size;
  }

  get(key: Value): Value | undefined {
    return this.#entries.get(slotOf(key))?.[1];
  }

  set(key: Value, value: Value): void {
    this.#entries.set(slotOf(key), [key, value]);
  }

  *keys(): Iterable<Value> {
    for (const [key] of this.#entries.values()) yield key;
  }
}

export function mapOf(entries: Iterable<readonly [Value, Value]>): CelMap {
  const map = new EntryMap();
  for (const [key, value] of entries) map.set(key, value);
  return map;
}

/** A view of JSON that wraps a member only when it is read. */
class RecordMap extends CelMap {
  #keys: string[] | undefined;

  constructor(private readonly record: JsonRecord) {
    super();
  }

  get size(): number {
    return this.keys().length;
  }

  get(key: Value): Value | undefined {
    const item = typeof key === "string" ? own(this.record, key) : undefined;
    return item === undefined ? undefined : fromJson(item);
  }

  keys(): string[] {
    return (this.#keys ??= Object.keys(this.record).filter((key) => this.record[key] !== undefined));
  }
}

/** A view of JSON that wraps an item only when it is read. */
export const lazyList = <Item>(items: readonly Item[], wrap: (item: Item) => Value): CelList =>
  new ArrayList(items, wrap);

/** JSON without a schema: objects are maps, and whole numbers are ints, as Kubernetes decodes them. */
export function fromJson(json: unknown): Value {
  switch (typeof json) {
    case "string":
    case "boolean":
    case "bigint":
      return json;
    case "number":
      return Number.isInteger(json) && Math.abs(json) < 2 ** 63 ? BigInt(json) : json;
    case "object":
      if (json === null) return null;
      return Array.isArray(json) ? lazyList(json, fromJson) : new RecordMap(json as JsonRecord);
    default:
      throw new EvaluationError(`invalid data, ${typeof json} is not JSON`);
  }
}

/** The name of a value's type at run time, where a list is a `list` whatever it holds. */
export function typeNameOf(value: Value): string {
  if (typeof value === "string") return "string";
  if (typeof value === "bigint") return "int";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return "double";
  if (value === null) return "null_type";
  if (value instanceof CelList) return "list";
  if (value instanceof CelMap) return "map";
  if (value instanceof Uint8Array) return "bytes";
  if (value instanceof Uint) return "uint";
  if (value instanceof Duration) return "google.protobuf.Duration";
  if (value instanceof Timestamp) return "google.protobuf.Timestamp";
  if (value instanceof Optional) return "optional_type";
  return value instanceof TypeValue ? "type" : value.typeName;
}
