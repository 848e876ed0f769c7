// The functions that every Go template has. `and` and `or` are the interpreter's, since they stop early.
import { isList, isRecord, own } from "@orrery/model";
import { Fault } from "./error.ts";
import { printf } from "./printf.ts";
import { anything, fn, type Functions, isNil, isTrue, show, sliceBytes, text, typeOf, variadic } from "./values.ts";

function requireSameType(a: unknown, b: unknown): void {
  if (typeOf(a) !== typeOf(b)) throw new Fault(`incompatible types for comparison: ${typeOf(a)} and ${typeOf(b)}`);
}

function same(a: unknown, b: unknown): boolean {
  if (isNil(a) || isNil(b)) return isNil(a) && isNil(b);
  requireSameType(a, b);
  if (typeof a === "object") throw new Fault(`non-comparable type ${typeOf(a)}`);
  return a === b;
}

function ordered(value: unknown): string | number | bigint {
  if (typeof value === "string" || typeof value === "number" || typeof value === "bigint") return value;
  throw new Fault("invalid type for comparison");
}

function less(a: unknown, b: unknown): boolean {
  const isLess = ordered(a) < ordered(b);
  requireSameType(a, b);
  return isLess;
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  if (isList(value)) return value.length;
  if (isRecord(value)) return Object.keys(value).length;
  throw new Fault(isNil(value) ? "len of nil pointer" : `len of type ${typeOf(value)}`);
}

function position(index: unknown, last: number): number {
  if (typeof index !== "bigint") throw new Fault(`cannot index slice/array with type ${typeOf(index)}`);
  if (index < 0 || index > last) throw new Fault(`index out of range: ${index}`);
  return Number(index);
}

function itemOf(value: unknown, index: unknown): unknown {
  if (isList(value) && index === BigInt(value.length)) throw new Fault("reflect: slice index out of range");
  if (isList(value)) return value[position(index, value.length - 1)];
  if (typeof value === "string") return BigInt(Buffer.from(value).readUInt8(position(index, lengthOf(value) - 1)));
  if (!isRecord(value))
    throw new Fault(isNil(value) ? "index of untyped nil" : `can't index item of type ${typeOf(value)}`);
  if (typeof index !== "string") throw new Fault(`value has type ${typeOf(index)}; should be string`);
  return own(value, index);
}

function slice(value: unknown, indexes: readonly unknown[]): unknown {
  if (typeof value !== "string" && !isList(value)) throw new Fault(`can't slice item of type ${typeOf(value)}`);
  const length = lengthOf(value);
  const [start = 0, end = length] = indexes.map((index) => position(index, length));
  if (start > end) throw new Fault(`invalid slice index: ${start} > ${end}`);
  return isList(value) ? value.slice(start, end) : sliceBytes(value, start, end);
}

/** A space goes between two values of which neither is a string. */
const print = (values: readonly unknown[]): string =>
  values
    .map(
      (value, at) =>
        (at > 0 && typeof value !== "string" && typeof values[at - 1] !== "string" ? " " : "") + show(value),
    )
    .join("");

const escapeQuery = (query: string): string =>
  Buffer.from(query)
    .toString("latin1")
    .replaceAll(/[^\w.~-]/g, (byte) =>
      byte === " " ? "+" : `%${Buffer.from(byte, "latin1").toString("hex").toUpperCase()}`,
    );

export const STANDARD: Functions = {
  not: fn([anything], (value) => !isTrue(value)),
  eq: variadic([anything, anything], anything, (a, b, others) => [b, ...others].some((other) => same(a, other))),
  ne: fn([anything, anything], (a, b) => !same(a, b)),
  lt: fn([anything, anything], less),
  le: fn([anything, anything], (a, b) => less(a, b) || a === b),
  gt: fn([anything, anything], (a, b) => !less(a, b) && a !== b),
  ge: fn([anything, anything], (a, b) => !less(a, b)),
  len: fn([anything], (value) => BigInt(lengthOf(value))),
  index: variadic([anything], anything, (value, indexes) => indexes.reduce(itemOf, value)),
  slice: variadic([anything], anything, slice),
  print: variadic([], anything, print),
  println: variadic([], anything, (values) => `${values.map(show).join(" ")}\n`),
  printf: variadic([text], anything, printf),
  urlquery: variadic([], anything, (values) => escapeQuery(print(values))),
};
