import { reserve } from "../budget.ts";
import { Fault } from "../error.ts";
import { anything, fn, type Functions, int, type Parameter, text, variadic } from "../values.ts";

/** Sprig takes whatever it cannot read for zero. */
const float: Parameter<number> = (value) =>
  typeof value !== "object" && Number.isFinite(Number(value)) ? Number(value) : 0;

const whole: Parameter<bigint> = (value) => {
  if (typeof value === "bigint") return value;
  if (typeof value !== "string") return BigInt.asIntN(64, BigInt(Math.trunc(float(value))));
  return BigInt(/^[-+]?\d{1,18}(?=(?:\.0+)?$)/.exec(value)?.[0] ?? 0);
};

const wrapped = (value: bigint): bigint => BigInt.asIntN(64, value);

function divisor(value: bigint): bigint {
  if (value === 0n) throw new Fault("runtime error: integer divide by zero");
  return value;
}

const folding = (combine: (a: bigint, b: bigint) => bigint) =>
  variadic([whole], whole, (first, others) => others.reduce((a, b) => wrapped(combine(a, b)), first));

function steps(start: number, stop: number, step: number): bigint[] {
  const length = step === 0 ? 0 : Math.max(Math.ceil((stop - start) / step), 0);
  reserve(length);
  return Array.from({ length }, (_, at) => BigInt(start + at * step));
}

export const NUMBERS: Functions = {
  int: fn([anything], whole),
  int64: fn([anything], whole),
  atoi: fn([text], whole),
  float64: fn([anything], float),
  add: folding((a, b) => a + b),
  add1: fn([whole], (a) => wrapped(a + 1n)),
  sub: fn([whole, whole], (a, b) => wrapped(a - b)),
  mul: folding((a, b) => a * b),
  div: fn([whole, whole], (a, b) => a / divisor(b)),
  mod: fn([whole, whole], (a, b) => a % divisor(b)),
  max: folding((a, b) => (a > b ? a : b)),
  min: folding((a, b) => (a < b ? a : b)),
  floor: fn([float], Math.floor),
  ceil: fn([float], Math.ceil),
  until: fn([int], (stop) => steps(0, stop, Math.sign(stop))),
  untilStep: fn([int, int, int], steps),
};
