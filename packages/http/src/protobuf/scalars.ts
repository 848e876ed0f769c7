// What is one value in JSON. Several of these are messages on the wire.
import { END_OF_TIME, MAX_DEPTH, nestsDeeperThan, SECOND, timestamp } from "@orrery/model";
import {
  asBytes,
  asDouble,
  asInteger,
  asMessage,
  asText,
  ProtobufError,
  single,
  type WireValue,
} from "./wire-format.ts";

const GO_ZERO_TIME = Date.parse("0001-01-01T00:00:00Z");
const IS_STRING = 1;

function readTime(value: WireValue | undefined, precision: "seconds" | "microseconds"): string | null {
  const message = asMessage(value);
  if (message.size === 0) return null;
  const time = asInteger(single(message, 1)) * SECOND;
  const nanoseconds = asInteger(single(message, 2));
  if (time < GO_ZERO_TIME || time > END_OF_TIME || nanoseconds < 0 || nanoseconds >= 1e9) {
    throw new ProtobufError("a time is outside the years 1 to 9999");
  }
  if (precision === "seconds") return timestamp(time);
  return timestamp(time).replace("Z", `.${String(Math.floor(nanoseconds / 1000)).padStart(6, "0")}Z`);
}

function readIntOrString(value?: WireValue): number | string {
  const message = asMessage(value);
  return asInteger(single(message, 1)) === IS_STRING ? asText(single(message, 3)) : asInteger(single(message, 2));
}

/** Content without a Go type travels as JSON text inside the message. */
function readEmbeddedJson(value?: WireValue): unknown {
  const text = asText(single(asMessage(value), 1));
  let parsed: unknown;
  try {
    parsed = JSON.parse(text || "null");
  } catch (cause) {
    throw new ProtobufError("an embedded document is not JSON", { cause });
  }
  if (nestsDeeperThan(parsed, MAX_DEPTH)) throw tooDeep();
  return parsed;
}

export const tooDeep = (): ProtobufError => new ProtobufError(`it nests more than ${MAX_DEPTH} levels deep`);

/** By shape in the type table. */
export const SCALARS: Readonly<Record<string, (value?: WireValue) => unknown>> = {
  string: asText,
  bool: (value) => asInteger(value) !== 0,
  int32: asInteger,
  int64: asInteger,
  float64: asDouble,
  bytes: (value) => asBytes(value).toString("base64"),
  quantity: (value) => asText(single(asMessage(value), 1)) || "0",
  time: (value) => readTime(value, "seconds"),
  microTime: (value) => readTime(value, "microseconds"),
  intOrString: readIntOrString,
  raw: readEmbeddedJson,
  fieldsV1: readEmbeddedJson,
  any: readEmbeddedJson,
};
