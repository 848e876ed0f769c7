// Lists and maps of an object under validation. They compare and join as their schema says.
import {
  CelList,
  CelMap,
  equals,
  EvaluationError,
  exert,
  fromJson,
  listOf,
  noSuchOverload,
  type Value,
} from "@orrery/cel";
import { own, type JsonRecord } from "@orrery/model";
import { type JsonSchema, valuesOf } from "../json-schema.ts";
import { escapeName, unescapeName } from "./property-names.ts";

export interface Reader {
  /** Without a schema, JSON is read as it comes. */
  read(json: unknown, schema: JsonSchema | undefined): Value;
  keysOf(record: JsonRecord): readonly string[];
}

/** To a running rule an object is a map too, whose keys are escaped and whose null fields are absent. */
export class SchemaMap extends CelMap {
  constructor(
    readonly record: JsonRecord,
    private readonly schema: JsonSchema | undefined,
    private readonly reader: Reader,
  ) {
    super();
  }

  get size(): number {
    return this.reader.keysOf(this.record).length;
  }

  get #isObject(): boolean {
    return this.schema !== undefined && !valuesOf(this.schema);
  }

  #schemaOf(key: string): JsonSchema | undefined {
    return this.schema && (valuesOf(this.schema) ?? own(this.schema.properties, key));
  }

  get(name: Value): Value | undefined {
    if (typeof name !== "string") throw noSuchOverload();
    const key = this.#isObject ? unescapeName(name) : name;
    if (key === undefined) return undefined;
    const [json, schema] = [own(this.record, key), this.#schemaOf(key)];
    if (json === undefined || (this.#isObject && (json === null || !schema))) return undefined;
    return this.reader.read(json, schema);
  }

  keys(): readonly string[] {
    const keys = this.reader.keysOf(this.record);
    return this.#isObject ? keys.filter((key) => this.#schemaOf(key)).map((key) => escapeName(key) ?? key) : keys;
  }

  override equals(other: CelMap): boolean {
    if (this.size !== other.size) return false;
    return this.reader.keysOf(this.record).every((key) => {
      const schema = this.#schemaOf(key);
      const theirs = other instanceof SchemaMap ? other.#member(key) : other.get(key);
      // The real server passes over an undeclared field that the other side lacks.
      if (theirs === undefined) return !schema && this.#isObject && other instanceof SchemaMap;
      return equals(this.reader.read(this.record[key], schema), theirs);
    });
  }

  #member(key: string): Value | undefined {
    const json = own(this.record, key);
    return json === undefined ? undefined : this.reader.read(json, this.#schemaOf(key));
  }
}

/** The meter charges 1 for joining two sets, however large. Finding an item by its key takes about ten steps. */
const HASHING = 10;

/** A list whose order does not count in `==`, and to which `+` adds only what is new. */
abstract class UnorderedList extends CelList {
  readonly size: number;

  constructor(protected readonly items: CelList) {
    super();
    this.size = items.size;
  }

  get(index: number): Value {
    return this.items.get(index);
  }

  protected walk(list: CelList): Value[] {
    exert(list.size * HASHING);
    return [...list];
  }
}

/** The real server keeps a set in a Go map, and recovers from the panic when an item cannot be a key of one. */
function hashable(item: Value): Value {
  const goType =
    item instanceof CelMap ? "map[string]interface {}" : item instanceof CelList ? "[]interface {}" : "[]uint8";
  if (!(item instanceof CelMap || item instanceof CelList || item instanceof Uint8Array)) return item;
  throw new EvaluationError(`internal error: runtime error: hash of unhashable type ${goType}`);
}

/**
 * Members are known by their JSON and looked up by their CEL value, as on the real server. So a duration, a timestamp
 * or a whole `number` is never found, and a set that holds one does not equal itself.
 */
export class SetList extends UnorderedList {
  #members: Set<Value> | undefined;

  constructor(
    items: CelList,
    private readonly json?: readonly unknown[],
  ) {
    super(items);
  }

  get members(): Set<Value> {
    if (!this.#members) exert(this.size * HASHING);
    return (this.#members ??= new Set((this.json?.map(fromJson) ?? [...this]).map(hashable)));
  }

  override equals(other: CelList): boolean {
    return this.size === other.size && this.walk(other).every((item) => this.members.has(hashable(item)));
  }

  /** What was added stays a member of this set too, so a second `self + [x]` adds nothing: an upstream defect. */
  override concat(other: CelList): CelList {
    const items = this.walk(this);
    for (const item of this.walk(other)) {
      if (!this.members.has(hashable(item))) items.push(item);
      this.members.add(item);
    }
    return new SetList(listOf(items));
  }
}

export class KeyedList extends UnorderedList {
  constructor(
    items: CelList,
    private readonly keys: readonly string[],
  ) {
    super(items);
  }

  /** The real server looks for a key under its escaped name, so to it all items share a key such as `namespace`. */
  #keyOf(item: Value): string {
    const record = item instanceof SchemaMap ? item.record : undefined;
    return JSON.stringify(this.keys.map((key) => own(record, escapeName(key) ?? key)));
  }

  override equals(other: CelList): boolean {
    if (this.size !== other.size) return false;
    const byKey = new Map(this.walk(this).map((item) => [this.#keyOf(item), item]));
    return this.walk(other).every((item) => {
      const ours = byKey.get(this.#keyOf(item));
      return ours !== undefined && equals(ours, item);
    });
  }

  override concat(other: CelList): CelList {
    const items = this.walk(this);
    const places = new Map(items.map((item, index) => [this.#keyOf(item), index]));
    for (const item of this.walk(other)) items[places.get(this.#keyOf(item)) ?? items.length] = item;
    return new KeyedList(listOf(items), this.keys);
  }
}
