import { canonicalQuantity, isList, parseTime, type ScalarSchema, timestamp } from "@orrery/model";
import { timeFault } from "./time-fault.ts";

/** A value of the wrong JSON type. The decoder, which knows where it stands, words the error. */
export class WrongType extends Error {
  constructor(
    readonly found: string,
    readonly wanted: string,
  ) {
    super(`found ${found}, wanted ${wanted}`);
  }
}

export function jsonTypeOf(value: unknown): string {
  return isList(value) ? "array" : typeof value === "boolean" ? "bool" : typeof value;
}

/** What Go holds a JSON value as when it has no type for it. */
export function goKindOf(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) ? "int64" : "float64";
  return isList(value) ? "slice" : typeof value === "object" ? "map" : jsonTypeOf(value);
}

function integer(value: unknown, bits: 32 | 64, typeName: string): number {
  if (typeof value !== "number") throw new WrongType(jsonTypeOf(value), typeName);
  const fits = bits === 64 ? Math.abs(value) <= 2 ** 63 : value >= -(2 ** 31) && value < 2 ** 31;
  if (!Number.isInteger(value) || !fits) throw new WrongType(`number ${value}`, typeName);
  return value;
}

function text(value: unknown, typeName: string): string {
  if (typeof value !== "string") throw new WrongType(jsonTypeOf(value), typeName);
  return value;
}

function base64(written: string): string {
  const compact = written.replaceAll(/[\r\n]/g, "");
  const end = compact.search(/[^A-Za-z0-9+/]|$/);
  const padding = compact.slice(end);
  if (compact.length % 4 === 0 && /^={0,2}$/.test(padding)) {
    // The bits that padding leaves unused are not stored.
    return compact.slice(0, -4) + Buffer.from(compact.slice(-4), "base64").toString("base64");
  }
  // The last group of four may be padded if it has two characters or three.
  const allowed = end % 4 >= 2 ? 4 - (end % 4) : 0;
  const fault = padding === "" ? end - (end % 4) : end + Math.min(allowed, padding.search(/[^=]|$/));
  throw new Error(`illegal base64 data at input byte ${fault}`);
}

// The timestamps of one write are nearly always the same text.
let lastCanonicalTime: string | undefined;

function time(written: string): string {
  if (written === lastCanonicalTime) return written;
  const instant = parseTime(written);
  if (instant !== undefined) return (lastCanonicalTime = timestamp(instant));
  throw new Error(timeFault(written, "time"));
}

let lastCanonicalMicroTime: string | undefined;

function microTime(written: string): string {
  if (written === lastCanonicalMicroTime) return written;
  const instant = parseTime(written);
  const fraction = /\.\d{6}(?!\d)/.exec(written)?.[0];
  if (instant !== undefined && fraction)
    return (lastCanonicalMicroTime = timestamp(instant).replace("Z", `${fraction}Z`));
  throw new Error(timeFault(written, "microTime"));
}

/** Checks a scalar and gives it the form in which it is stored. */
export function decodeScalar(value: unknown, { type, typeName }: ScalarSchema): unknown {
  switch (type) {
    case "string":
      return text(value, typeName);
    case "int32":
      return integer(value, 32, typeName);
    case "int64":
      return integer(value, 64, typeName);
    case "bool":
    case "float64":
      if (jsonTypeOf(value) !== (type === "bool" ? "bool" : "number")) throw new WrongType(jsonTypeOf(value), typeName);
      return value;
    case "intOrString":
      return typeof value === "string" ? value : integer(value, 32, "int32");
    case "quantity":
      return canonicalQuantity(typeof value === "string" ? value.trim() : JSON.stringify(value));
    case "bytes":
      return base64(text(value, "[]uint8"));
    case "time":
      return time(text(value, "string"));
    case "microTime":
      return microTime(text(value, "string"));
    case "any":
      return value;
  }
}
