import { EvaluationError, exert, fromJson, lazyList, type Value } from "@orrery/cel";
import { goTypeOf, isList, isRecord, type JsonRecord } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { KeyedList, SchemaMap, SetList, type Reader } from "./collections.ts";
import { readFormatted } from "./formatted-strings.ts";
import { viewOf } from "./schema-view.ts";

/** Only an old value can be of the wrong type: it was stored under an earlier schema. */
const invalidData = (detail: string) => new EvaluationError(`invalid data, ${detail}`);

function readScalar(json: unknown, schema: JsonSchema): Value {
  const whole = typeof json === "number" && Number.isInteger(json);
  const expected = (type: string) => invalidData(`expected ${type}, got ${goTypeOf(json)}`);
  if (schema["x-kubernetes-int-or-string"]) {
    if (whole || typeof json === "string") return fromJson(json);
    throw invalidData("expected XIntOrString value to be either a string or integer");
  }
  switch (schema.type ?? "") {
    case "string":
      if (typeof json !== "string") throw expected("string");
      return readFormatted(json, schema.format);
    case "integer":
      if (!whole) throw expected("int");
      // JSON's 9223372036854775807 was rounded up on its way here.
      return json === 2 ** 63 ? 2n ** 63n - 1n : BigInt(json);
    case "number":
      if (typeof json !== "number") throw expected("float");
      return json;
    case "boolean":
      if (typeof json !== "boolean") throw expected("bool");
      return json;
    case "array":
      throw invalidData("expected an array for the provided schema with type=array");
    default:
      throw invalidData("expected a map for the provided schema with type=object");
  }
}

/** Shows one object's JSON to its rules as CEL values, each of them made only when a rule asks for it. */
export class ValueReader implements Reader {
  readonly #keys = new Map<JsonRecord, readonly string[]>();

  keysOf(record: JsonRecord): readonly string[] {
    let keys = this.#keys.get(record);
    if (!keys) this.#keys.set(record, (keys = Object.keys(record).filter((key) => record[key] !== undefined)));
    return keys;
  }

  read(json: unknown, declared: JsonSchema | undefined): Value {
    exert(1);
    const schema = declared?.type || declared?.["x-kubernetes-int-or-string"] ? declared : undefined;
    if (isRecord(json) && (!schema || schema.type === "object"))
      return new SchemaMap(json, schema && viewOf(schema), this);
    if (isList(json) && (!schema || schema.type === "array")) return this.#readList(json, schema);
    if (!schema || (json === null && schema.nullable)) return fromJson(json);
    if (json === null) throw invalidData("got null for schema with nullable=false");
    if (schema.format && typeof json === "string") exert(json.length);
    return readScalar(json, schema);
  }

  #readList(json: readonly unknown[], schema: JsonSchema | undefined): Value {
    const items = lazyList(json, (item) => this.read(item, schema?.items));
    switch (schema?.["x-kubernetes-list-type"] ?? "atomic") {
      case "set":
        return new SetList(items, json);
      case "map":
        return new KeyedList(items, schema?.["x-kubernetes-list-map-keys"] ?? []);
      default:
        return items;
    }
  }
}
