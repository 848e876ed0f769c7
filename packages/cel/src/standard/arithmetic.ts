import { func } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError, noSuchOverload } from "../errors.ts";
import { int64, uint64 } from "../numbers.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { inRange } from "../time/timestamp.ts";
import { types } from "../types.ts";
import { Duration, Timestamp, Uint, type Value } from "../values.ts";

const { int, uint, double, string, bytes, duration, timestamp } = types;

function divide(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new EvaluationError("division by zero");
  return a / b;
}

function remainder(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new EvaluationError("modulus by zero");
  // It fails where the division would overflow.
  if (b === -1n) int64(-a);
  return a % b;
}

function numeric(
  name: string,
  whole: (a: bigint, b: bigint) => bigint,
  real?: (a: number, b: number) => number,
): Overload[] {
  return [
    func(name, [[int, int], int], (a: bigint, b: bigint) => int64(whole(a, b))),
    func(name, [[uint, uint], uint], (a: Uint, b: Uint) => uint64(whole(a.unsigned, b.unsigned))),
    ...(real ? [func(name, [[double, double], double], real)] : []),
  ];
}

const later = (time: Timestamp, nanos: bigint) => inRange(new Timestamp(time.epochNanos + nanos, time.offset));
const lasting = (nanos: bigint) => new Duration(int64(nanos));
const readingBoth = ([a = null, b = null]: readonly Value[]) => traversalCost(sizeOf(a) + sizeOf(b));

/** The sum of two numbers of one type, or of two durations. */
export function add(a: Value, b: Value): Value {
  if (typeof a === "bigint" && typeof b === "bigint") return int64(a + b);
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (a instanceof Uint && b instanceof Uint) return uint64(a.unsigned + b.unsigned);
  if (a instanceof Duration && b instanceof Duration) return lasting(a.nanos + b.nanos);
  throw noSuchOverload();
}

function joined(a: string, b: string): string {
  exert((a.length + b.length) / 10);
  return a + b;
}

function joinedBytes(a: Uint8Array, b: Uint8Array): Uint8Array {
  exert((a.length + b.length) / 10);
  return Buffer.concat([a, b]);
}

export const arithmetic: readonly Overload[] = [
  ...numeric(
    "_+_",
    (a, b) => a + b,
    (a, b) => a + b,
  ),
  ...numeric(
    "_-_",
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  ...numeric(
    "_*_",
    (a, b) => a * b,
    (a, b) => a * b,
  ),
  ...numeric("_/_", divide, (a, b) => a / b),
  ...numeric("_%_", remainder),
  func("-_", [[int], int], (a: bigint) => int64(-a)),
  func("-_", [[double], double], (a: number) => -a),
  func("_+_", [[string, string], string], joined, readingBoth),
  func("_+_", [[bytes, bytes], bytes], joinedBytes, readingBoth),
  func("_+_", [[duration, duration], duration], add),
  func("_+_", [[timestamp, duration], timestamp], (a: Timestamp, b: Duration) => later(a, b.nanos)),
  func("_+_", [[duration, timestamp], timestamp], (a: Duration, b: Timestamp) => later(b, a.nanos)),
  func("_-_", [[duration, duration], duration], (a: Duration, b: Duration) => lasting(a.nanos - b.nanos)),
  func("_-_", [[timestamp, duration], timestamp], (a: Timestamp, b: Duration) => later(a, -b.nanos)),
  func("_-_", [[timestamp, timestamp], duration], (a: Timestamp, b: Timestamp) => lasting(a.epochNanos - b.epochNanos)),
];
