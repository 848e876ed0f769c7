import { Effort, exert, withEffort } from "./effort.ts";
import { LimitExceeded, EvaluationError } from "./errors.ts";
import { describeKey } from "./standard/collections.ts";
import { formatDuration } from "./time/duration.ts";
import { formatTimestamp } from "./time/timestamp.ts";
import { CelList, CelMap, Duration, Optional, Timestamp, TypeValue, Uint, type Value } from "./values.ts";

function convert(value: Value): unknown {
  exert(10);
  if (typeof value === "bigint") return Number(value);
  if (value === null || typeof value !== "object") return value;
  if (value instanceof CelList) return Array.from(value, convert);
  if (value instanceof CelMap)
    return Object.fromEntries(Array.from(value.keys(), (key) => [describeKey(key), convert(value.get(key) ?? null)]));
  if (value instanceof Uint) return Number(value.unsigned);
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof Duration) return formatDuration(value);
  if (value instanceof Timestamp) return formatTimestamp(value);
  if (value instanceof Optional) return convert(value.content ?? null);
  if (value instanceof TypeValue) return value.named;
  throw new EvaluationError(`a value of type ${value.typeName} has no JSON form`);
}

/** Throws an `EvaluationError` for a value that has no such form. */
export function toJson(value: Value): unknown {
  try {
    return withEffort(new Effort(), () => convert(value));
  } catch (error) {
    if (error instanceof LimitExceeded || error instanceof RangeError)
      throw new EvaluationError("value is too large or too deeply nested");
    throw error;
  }
}
