import {
  equal,
  type Field,
  isList,
  isRecord,
  type JsonRecord,
  type ListSchema,
  type MapSchema,
  MAX_DEPTH,
  nestsDeeperThan,
  own,
  type Path,
  type Schema,
  schemaOfKey,
  sortedEntries,
  type StructSchema,
  zeroValue,
} from "@orrery/model";
import { holdsExactly, layoutOf } from "./layout.ts";
import { decodeScalar, jsonTypeOf, WrongType } from "./scalars.ts";

/** A value that does not fit its schema. */
export class DecodeError extends Error {
  override readonly name = "DecodeError";

  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

export interface UnknownField {
  readonly path: Path;
  /** The fields that the schema has in that place. */
  readonly known: readonly string[];
}

function isZero(value: unknown, { type }: Schema): boolean {
  if (type === "list") return isList(value) && value.length === 0;
  if (type === "map") return isRecord(value) && Object.keys(value).length === 0;
  return type !== "any" && !value;
}

function frozenCopy(value: unknown): unknown {
  if (isList(value)) return Object.freeze(value.map(frozenCopy));
  if (!isRecord(value)) return value;
  return Object.freeze(Object.fromEntries(sortedEntries(value).map(([key, item]) => [key, frozenCopy(item)])));
}

/** Every method takes the stored value, `old`, and returns that very value if nothing differs from it. */
class Decoder {
  /** The way to the value at hand. After an error, the way to the faulty one. */
  readonly path: (string | number)[] = [];
  sawUnknownField = false;

  value(value: unknown, schema: Schema, old: unknown): unknown {
    if (value === old) return old;
    switch (schema.type) {
      case "struct":
        if (!isRecord(value)) break;
        if (isRecord(old)) return this.#completed(value, schema, old);
        return Object.isFrozen(value) ? this.#remembered(value, schema) : this.#completed(value, schema, undefined);
      case "map":
        if (isRecord(value)) return this.#map(value, schema, isRecord(old) ? old : undefined);
        break;
      case "list":
        if (isList(value)) return this.#list(value, schema, isList(old) ? old : undefined);
        break;
      case "any":
        if (nestsDeeperThan(value, MAX_DEPTH)) throw new Error(`the value nests deeper than ${MAX_DEPTH} levels`);
        return equal(value, old) ? old : frozenCopy(value);
      default:
        return decodeScalar(value, schema);
    }
    throw new WrongType(jsonTypeOf(value), schema.typeName);
  }

  /** A frozen value is a part of another object, such as a template, and is likely to come again and again. */
  #remembered(value: JsonRecord, schema: StructSchema): JsonRecord {
    const { results } = layoutOf(schema);
    let result = results.get(value);
    if (!result) {
      result = this.#completed(value, schema, undefined);
      if (!this.sawUnknownField) results.set(value, result);
    }
    return result;
  }

  #completed(value: JsonRecord, schema: StructSchema, old: JsonRecord | undefined): JsonRecord {
    const decoded = this.#struct(value, schema, old);
    const completed = decoded === old ? old : (schema.complete?.(decoded) ?? decoded);
    if (completed === decoded) return decoded;
    const settled = this.#struct(completed, schema, decoded);
    return old && equal(settled, old) ? old : settled;
  }

  // Walks the keys that the value has, not the fields that it might have: asking for a missing key is slow.
  #struct(value: JsonRecord, schema: StructSchema, old: JsonRecord | undefined): JsonRecord {
    const { names, places, withFallback, blank } = layoutOf(schema);
    const values = blank.slice();
    for (const key in value) {
      const placed = places.get(key);
      if (placed) values[placed.place] = this.#given(value[key], placed.field, old?.[key]);
      else this.sawUnknownField = true;
    }
    for (const { place, field } of withFallback) {
      const { name, fallback } = field;
      if (values[place] !== undefined) continue;
      const isScalar = typeof fallback !== "object" || fallback === null;
      values[place] = isScalar ? fallback : this.#child(name, fallback, field.schema, old?.[name]);
    }
    if (old && holdsExactly(old, values, places)) return old;

    const result: Record<string, unknown> = {};
    for (let place = 0; place < values.length; place++) {
      if (values[place] !== undefined) result[names[place] as string] = values[place];
    }
    return Object.freeze(result);
  }

  #given(given: unknown, { name, schema, zeroIsAbsent, isGatedOff }: Field, old: unknown): unknown {
    if (given === undefined || given === null || isGatedOff) return undefined;
    if (given === old) return old;
    const decoded = this.#child(name, given, schema, old);
    return zeroIsAbsent && isZero(decoded, schema) ? undefined : decoded;
  }

  #map(value: JsonRecord, { values }: MapSchema, old: JsonRecord | undefined): JsonRecord {
    const entries = sortedEntries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => [key, this.#child(key, item ?? zeroValue(values), values, own(old, key))] as const);
    const sameAs = (other: JsonRecord) =>
      Object.keys(other).length === entries.length && entries.every(([key, item]) => item === own(other, key));
    return old && sameAs(old) ? old : Object.freeze(Object.fromEntries(entries));
  }

  #list(value: readonly unknown[], { items }: ListSchema, old: readonly unknown[] | undefined): readonly unknown[] {
    const decoded = value.map((item, index) => this.#child(index, item ?? zeroValue(items), items, old?.[index]));
    const unchanged = old?.length === decoded.length && decoded.every((item, index) => item === old[index]);
    return unchanged ? old : Object.freeze(decoded);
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
    if (schema?.type === "struct") {
      struct = schema.typeName.slice(schema.typeName.indexOf(".") + 1);
      fields.push(String(step));
    }
    schema = schema?.type === "list" ? schema.items : schemaOfKey(schema, String(step));
  }
  const place = struct ? `struct field ${struct}.${fields.join(".")}` : "value";
  return `json: cannot unmarshal ${found} into Go ${place} of type ${wanted}`;
}

function* unknownFields(value: unknown, schema: Schema, path: Path): Iterable<UnknownField> {
  if (schema.type === "list" && isList(value)) {
    for (const [index, item] of value.entries()) yield* unknownFields(item, schema.items, [...path, index]);
  } else if ((schema.type === "struct" || schema.type === "map") && isRecord(value)) {
    for (const [key, item] of Object.entries(value)) {
      const inner = schemaOfKey(schema, key);
      if (inner) yield* unknownFields(item, inner, [...path, key]);
      else if (schema.type === "struct") yield { path: [...path, key], known: [...schema.fields.keys()] };
    }
  }
}

/**
 * Gives a value the form in which the API server stores it: typed, defaulted, without unknown fields, and frozen.
 * Whatever equals a part of `old`, which must have that form already, is replaced by that part.
 */
export function decode(value: unknown, schema: Schema, old?: unknown): { value: unknown; unknown: UnknownField[] } {
  const decoder = new Decoder();
  try {
    const decoded = decoder.value(value, schema, old);
    return { value: decoded, unknown: decoder.sawUnknownField ? [...unknownFields(value, schema, [])] : [] };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const message = error instanceof WrongType ? describeWrongType(error, schema, decoder.path) : error.message;
    throw new DecodeError(message, decoder.path);
  }
}

/** `decode` for a value that trusted code made by changing `old`. */
export const normalize = <T>(value: T, schema: Schema, old: T | undefined): T => decode(value, schema, old).value as T;
