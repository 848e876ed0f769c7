import { exert } from "./effort.ts";
import { noSuchOverload, EvaluationError } from "./errors.ts";
import { CelList, CelMap, Duration, Opaque, Optional, Timestamp, TypeValue, Uint, type Value } from "./values.ts";

function numberIn(value: Value): bigint | number | undefined {
  if (typeof value === "bigint" || typeof value === "number") return value;
  return value instanceof Uint ? value.unsigned : undefined;
}

const order = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);

/** Beside a double, an integer is rounded to one, as upstream does. */
const orderNumbers = (a: bigint | number, b: bigint | number) =>
  typeof a === typeof b ? order(a, b) : order(Number(a), Number(b));

/** By code point. JavaScript's own order puts the astral planes before U+E000. */
function orderStrings(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return order(a.codePointAt(at) ?? -1, b.codePointAt(at) ?? -1);
}

/** CEL's `<`, as -1, 0 or 1. Throws for values that have no order. */
export function compare(a: Value, b: Value): number {
  const [x, y] = [numberIn(a), numberIn(b)];
  if (x !== undefined && y !== undefined) {
    if (Number.isNaN(x) || Number.isNaN(y)) throw new EvaluationError("NaN values cannot be ordered");
    return orderNumbers(x, y);
  }
  if (typeof a === "string" && typeof b === "string") return orderStrings(a, b);
  if (typeof a === "boolean" && typeof b === "boolean") return order(a, b);
  if (a instanceof Uint8Array && b instanceof Uint8Array) return Buffer.compare(a, b);
  if (a instanceof Duration && b instanceof Duration) return order(a.nanos, b.nanos);
  if (a instanceof Timestamp && b instanceof Timestamp) return order(a.epochNanos, b.epochNanos);
  throw noSuchOverload();
}

function equalLists(a: CelList, b: CelList): boolean {
  if (a.equals) return a.equals(b);
  if (a.size !== b.size) return false;
  for (let index = 0; index < a.size; index++) if (!equals(a.get(index), b.get(index))) return false;
  return true;
}

const equalOrAbsent = (a: Value | undefined, b: Value | undefined) =>
  a === undefined || b === undefined ? a === b : equals(a, b);

function equalMaps(a: CelMap, b: CelMap): boolean {
  if (a.equals) return a.equals(b);
  if (a.size !== b.size) return false;
  for (const key of a.keys()) if (!equalOrAbsent(a.get(key), b.get(key))) return false;
  return true;
}

/** CEL's `==`. Numbers are equal across types, and other values of different types are unequal. */
export function equals(a: Value, b: Value): boolean {
  exert(typeof a === "string" ? 1 + a.length / 1000 : 1);
  if (a === null || b === null || typeof a === "string" || typeof a === "boolean") return a === b;
  if (typeof a !== "object" || a instanceof Uint) {
    return numberIn(b) !== undefined && !Number.isNaN(a) && !Number.isNaN(b) && compare(a, b) === 0;
  }
  exert(10);
  if (a instanceof CelList) return b instanceof CelList && equalLists(a, b);
  if (a instanceof CelMap) return b instanceof CelMap && equalMaps(a, b);
  if (a instanceof Opaque) return a.equals(b);
  if (a instanceof Optional) return b instanceof Optional && equalOrAbsent(a.content, b.content);
  if (a instanceof TypeValue) return b instanceof TypeValue && a.named === b.named;
  if (a instanceof Duration) return b instanceof Duration && a.nanos === b.nanos;
  if (a instanceof Timestamp) return b instanceof Timestamp && a.epochNanos === b.epochNanos;
  return b instanceof Uint8Array && Buffer.compare(a, b) === 0;
}
