import { isUtf8 } from "node:buffer";
import { goFloat, isInt64 } from "@orrery/model";
import { A, func, reading } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import { int64, isUint64, uint64 } from "../numbers.ts";
import type { Overload } from "../overload.ts";
import { formatDuration, parseDuration, SECOND } from "../time/duration.ts";
import { epochSeconds, formatTimestamp, inRange, parseTimestamp } from "../time/timestamp.ts";
import { types, type CelType } from "../types.ts";
import { Duration, Timestamp, typeNameOf, TypeValue, Uint, type Value } from "../values.ts";

const { bool, int, uint, double, string, bytes, duration, timestamp } = types;

const conversion = (from: CelType, to: CelType, run: Overload["run"], cost?: Overload["cost"]) =>
  func(to.kind, [[from], to], run, cost);

const parsing = (to: CelType, parse: (text: string) => Value | undefined, name: string = to.kind) =>
  conversion(string, to, (text: string) => {
    exert(text.length / 4);
    const value = parse(text);
    if (value === undefined) throw new EvaluationError(`type conversion error from 'string' to '${name}'`);
    return value;
  });

function parseWhole(text: string, fits: (whole: bigint) => boolean): bigint | undefined {
  return /^[+-]?0*\d{1,20}$/.test(text) && fits(BigInt(text)) ? BigInt(text) : undefined;
}

function parseUint(text: string): Uint | undefined {
  const whole = /^\d/.test(text) ? parseWhole(text, isUint64) : undefined;
  return whole === undefined ? undefined : new Uint(whole);
}

function parseDouble(text: string): number | undefined {
  if (/^nan$/i.test(text)) return NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text))
    ? Number(text)
    : undefined;
}

const parseBool = (text: string) =>
  /^(1|t|T|true|True|TRUE)$/.test(text) ? true : /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;

function parseTimestampInRange(text: string): Timestamp | undefined {
  const time = parseTimestamp(text);
  return time && inRange(time);
}

export function decodeUtf8(encoded: Uint8Array): string {
  if (!isUtf8(encoded)) throw new EvaluationError("invalid UTF-8 in bytes, cannot convert to string");
  return Buffer.from(encoded).toString();
}

/** Stands for a double that is out of range, NaN included. */
const TOO_LARGE = 2n ** 64n;
const truncated = (real: number, isInRange: boolean) => (isInRange ? BigInt(Math.trunc(real)) : TOO_LARGE);

export const conversions: readonly Overload[] = [
  ...[bool, int, uint, double, string, bytes, duration, timestamp].map((type) =>
    conversion(type, type, (value) => value),
  ),
  func("dyn", [[A], types.dyn], (value: Value) => value),
  func("type", [[A], types.type(A)], (value: Value) => new TypeValue(typeNameOf(value))),
  parsing(bool, parseBool),
  parsing(int, (text) => parseWhole(text, isInt64)),
  parsing(uint, parseUint),
  parsing(double, parseDouble),
  parsing(duration, parseDuration, "google.protobuf.Duration"),
  parsing(timestamp, parseTimestampInRange, "google.protobuf.Timestamp"),
  conversion(uint, int, (a: Uint) => int64(a.unsigned)),
  conversion(double, int, (a: number) => int64(truncated(a, Math.abs(a) < 2 ** 63))),
  conversion(duration, int, (a: Duration) => a.nanos),
  conversion(timestamp, int, epochSeconds),
  conversion(int, uint, uint64),
  conversion(double, uint, (a: number) => uint64(truncated(a, a >= 0 && a < 2 ** 64))),
  conversion(int, double, (a: bigint) => Number(a)),
  conversion(uint, double, (a: Uint) => Number(a.unsigned)),
  conversion(bool, string, (a: boolean) => String(a)),
  conversion(int, string, (a: bigint) => String(a)),
  conversion(uint, string, (a: Uint) => String(a.unsigned)),
  conversion(double, string, (a: number) => goFloat(a)),
  conversion(bytes, string, decodeUtf8, reading),
  conversion(duration, string, formatDuration),
  conversion(timestamp, string, formatTimestamp),
  conversion(string, bytes, (a: string) => Buffer.from(a), reading),
  // Upstream declares this one, though it cannot do it.
  conversion(int, duration, () => {
    throw new EvaluationError("type conversion error from 'int' to 'google.protobuf.Duration'");
  }),
  conversion(int, timestamp, (seconds: bigint) => inRange(new Timestamp(seconds * SECOND))),
];
