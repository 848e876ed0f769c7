import {
  compareText,
  equal,
  type Field,
  type FieldError,
  isList,
  isRecord,
  type JsonRecord,
  keyCount,
  listFaults,
  type ListSchema,
  type MapSchema,
  MAX_DEPTH,
  nestsDeeperThan,
  own,
  type Path,
  put,
  type Schema,
  schemaOfKey,
  sortedKeys,
  type StructSchema,
  zeroValue,
} from "@orrery/model";
import { embeddedFault, itemSchema, keySchema, MAX_DEFAULTED_BYTES } from "./custom.ts";
import { sharedCopy } from "./frozen-copy.ts";
import { layoutOf, resultsOf } from "./layout.ts";
import { decodeScalar, jsonTypeOf, WrongType } from "./scalars.ts";
import { type UnknownField, unknownFields } from "./unknown-fields.ts";

/** A value that does not fit its schema. */
export class DecodeError extends Error {
  override readonly name = "DecodeError";

  constructor(
    message: string,
    readonly path: Path,
    /** For a fault in the type or metadata of a resource inside a custom object. */
    readonly embedded?: FieldError,
  ) {
    super(message);
  }
}

function isZero(value: unknown, { type }: Schema): boolean {
  if (type === "list") return isList(value) && value.length === 0;
  if (type === "map") return isRecord(value) && keyCount(value) === 0;
  return type !== "any" && !value;
}

type Entry = readonly [key: string, item: unknown];

function recordOf(entries: readonly Entry[], old: JsonRecord | undefined): JsonRecord {
  if (old && keyCount(old) === entries.length && entries.every(([key, item]) => item === own(old, key))) return old;
  const record = {};
  for (const [key, item] of entries) put(record, key, item);
  return Object.freeze(record);
}

function inKeyOrder(entries: Entry[]): Entry[] {
  const isInOrder = entries.every(([key], index) => index === 0 || (entries[index - 1] as Entry)[0] < key);
  return isInOrder ? entries : entries.sort(([a], [b]) => compareText(a, b));
}

function listOf(items: unknown[], old: readonly unknown[] | undefined): readonly unknown[] {
  return old?.length === items.length && items.every((item, index) => item === old[index]) ? old : Object.freeze(items);
}

const isFrozenPart = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.isFrozen(value);

/** Every method takes the stored value, `old`, and returns that very value if nothing differs from it. */
class Decoder {
  /** The way to the value at hand. After an error, the way to the faulty one. */
  readonly path: (string | number)[] = [];
  sawUnknownField = false;
  #defaultedBytes = 0;

  constructor(readonly keepsNulls: boolean) {}

  value(value: unknown, schema: Schema, old: unknown): unknown {
    if (value === old) return old;
    if (schema.custom) return this.#custom(value, schema, old);
    if (old === undefined && isFrozenPart(value)) return this.#remembered(value, schema);
    return this.#typed(value, schema, old);
  }

  #typed(value: unknown, schema: Schema, old: unknown): unknown {
    switch (schema.type) {
      case "struct":
        if (isRecord(value)) return this.#completed(value, schema, isRecord(old) ? old : undefined);
        break;
      case "map":
        if (isRecord(value)) return this.#map(value, schema, isRecord(old) ? old : undefined);
        break;
      case "list":
        if (isList(value)) return this.#list(value, schema, isList(old) ? old : undefined);
        break;
      case "any":
        if (nestsDeeperThan(value, MAX_DEPTH)) throw new Error(`the value nests deeper than ${MAX_DEPTH} levels`);

        return equal(value, old) ? old : sharedCopy(value);
      default:
        return decodeScalar(value, schema);
    }
    throw new WrongType(jsonTypeOf(value), schema.typeName);
  }

  /** A frozen value is a part of another object, such as a template, and is likely to come again and again. */
  #remembered(value: object, schema: Schema): unknown {
    const results = resultsOf(schema);
    let result = results.get(value);
    if (!result) {
      result = this.#typed(value, schema, undefined);
      if (!this.sawUnknownField) results.set(value, result);
    }
    return result;
  }

  #completed(value: JsonRecord, schema: StructSchema, old: JsonRecord | undefined): JsonRecord {
    const decoded = this.#struct(value, schema, old);
    const completed = decoded === old ? old : (schema.complete?.(decoded, schema) ?? decoded);
    if (completed === decoded) return decoded;
    const settled = this.#struct(completed, schema, decoded);
    return old && equal(settled, old) ? old : settled;
  }

  // Walks the keys that the value has, not the fields that it might have: asking for a missing key is slow.
  #struct(value: JsonRecord, schema: StructSchema, old: JsonRecord | undefined): JsonRecord {
    const { places, withFallback, blank, builder } = layoutOf(schema);
    const values = blank.slice();
    let count = 0;
    let shape = 0;
    let mayBeOld = old !== undefined;
    for (const key in value) {
      const placed = places.get(key);
      if (!placed) {
        this.sawUnknownField = true;
        continue;
      }
      const before = old?.[key];
      const decoded = this.#given(value[key], placed.field, before);
      if (decoded === undefined) continue;
      values[placed.place] = decoded;
      shape += placed.shape;
      mayBeOld &&= decoded === before;
      count++;
    }
    for (const { place, field, shape: itsShape } of withFallback) {
      if (values[place] !== undefined) continue;
      const { name, fallback } = field;
      const before = old?.[name];
      const isScalar = typeof fallback !== "object" || fallback === null;
      values[place] = isScalar ? fallback : this.#child(name, fallback, field.schema, before);
      shape += itsShape;
      mayBeOld &&= values[place] === before;
      count++;
    }
    if (old && mayBeOld && count === keyCount(old)) return old;

    return Object.freeze(builder.build(values, shape));
  }

  #given(given: unknown, { name, schema, zeroIsAbsent, isGatedOff }: Field, old: unknown): unknown {
    if (given === undefined || given === null || isGatedOff) return undefined;
    if (given === old) return old;
    if (typeof given === "string" && schema.type === "string") return given === "" && zeroIsAbsent ? undefined : given;
    const decoded = this.#child(name, given, schema, old);
    return zeroIsAbsent && isZero(decoded, schema) ? undefined : decoded;
  }

  #map(value: JsonRecord, { values }: MapSchema, old: JsonRecord | undefined): JsonRecord {
    const entries: [string, unknown][] = [];
    for (const key of sortedKeys(value)) {
      const item = value[key];
      if (item !== undefined) entries.push([key, this.#child(key, item ?? zeroValue(values), values, own(old, key))]);
    }
    return recordOf(entries, old);
  }

  #list(value: readonly unknown[], { items }: ListSchema, old: readonly unknown[] | undefined): readonly unknown[] {
    return listOf(
      value.map((item, index) => this.#child(index, item ?? zeroValue(items), items, old?.[index])),
      old,
    );
  }

  #custom(value: unknown, schema: Schema, old: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (this.path.length > MAX_DEPTH) throw new Error(`the value nests deeper than ${MAX_DEPTH} levels`);
    if (isRecord(value)) return this.#customRecord(value, schema, isRecord(old) ? old : undefined);
    const [items, before] = [itemSchema(schema), isList(old) ? old : undefined];
    const decoded = (value as unknown[]).map((item, index) =>
      this.#child(index, item ?? this.#forNull(items, true), items, before?.[index]),
    );
    return listOf(decoded, before);
  }

  #customRecord(value: JsonRecord, schema: Schema, old: JsonRecord | undefined): JsonRecord {
    const entries: [string, unknown][] = [];
    for (const key in value) {
      const inner = keySchema(schema, key);
      let given = value[key];
      if (inner && given === null) {
        given = this.#forNull(inner, this.keepsNulls || own(old, key) === null);
      }
      if (given === undefined) continue;
      if (inner) entries.push([key, this.#child(key, given, inner, own(old, key))]);
      else this.sawUnknownField = true;
    }
    for (const { field } of schema.type === "struct" ? layoutOf(schema).withFallback : []) {
      const { name, fallback } = field;
      if (own(value, name) !== undefined) continue;
      entries.push([name, this.#child(name, this.#counted(fallback), field.schema, own(old, name))]);
    }
    return recordOf(inKeyOrder(entries), old);
  }

  /** What a `null` in a custom object becomes: itself, a default, or nothing. */
  #forNull({ type, custom }: Schema, mayStay: boolean): unknown {
    if (!custom) return type === "struct" ? {} : null;
    if (custom.isNullable) return null;
    if (custom.default !== undefined) return this.#counted(custom.default);
    return mayStay ? null : undefined;
  }

  #counted(fallback: unknown): unknown {
    this.#defaultedBytes += JSON.stringify(fallback).length;
    if (this.#defaultedBytes > MAX_DEFAULTED_BYTES)
      throw new Error(`its defaults come to more than ${MAX_DEFAULTED_BYTES} bytes`);
    return fallback;
  }

  #child(step: string | number, value: unknown, schema: Schema, old: unknown): unknown {
    this.path.push(step);
    const decoded = this.value(value, schema, old);
    this.path.pop();
    return decoded;
  }
}

/** Words a type error as Go's JSON decoder does: by the innermost struct and the fields on the way. */
function describeWrongType({ found, wanted }: WrongType, root: Schema, path: Path): string {
  let schema: Schema | undefined = root;
  let struct = "";
  const fields: string[] = [];
  for (const step of path) {
    if (schema?.type === "struct" && !schema.custom) {
      struct = schema.typeName.slice(schema.typeName.indexOf(".") + 1);
      fields.push(String(step));
    }
    schema = schema?.type === "list" ? schema.items : schemaOfKey(schema, String(step));
  }
  const place = struct ? `struct field ${struct}.${fields.join(".")}` : "value";
  return `json: cannot unmarshal ${found} into Go ${place} of type ${wanted}`;
}

/**
 * Gives a value the form in which the API server stores it: typed, defaulted, without unknown fields, and frozen.
 * Whatever equals a part of `old`, which must have that form already, is replaced by that part.
 * With `keepsNulls`, as in an apply, a custom object keeps even the nulls that validation will refuse.
 */
export function decode(
  value: unknown,
  schema: Schema,
  old?: unknown,
  { keepsNulls = false } = {},
): { value: unknown; unknown: UnknownField[] } {
  const decoder = new Decoder(keepsNulls);
  try {
    const decoded = decoder.value(value, schema, old);
    return { value: decoded, unknown: decoder.sawUnknownField ? unknownFields(value, schema) : [] };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const message = error instanceof WrongType ? describeWrongType(error, schema, decoder.path) : error.message;
    const embedded = embeddedFault(value, schema, decoder.path, message);
    throw new DecodeError(embedded ? listFaults([embedded]) : message, decoder.path, embedded);
  }
}

/** `decode` for a value that trusted code made by changing `old`. */
export const normalize = <T>(value: T, schema: Schema, old: T | undefined): T => decode(value, schema, old).value as T;
