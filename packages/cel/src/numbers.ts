import { EvaluationError } from "./errors.ts";
import { Uint } from "./values.ts";

export const isInt64 = (whole: bigint): boolean => BigInt.asIntN(64, whole) === whole;
export const isUint64 = (whole: bigint): boolean => BigInt.asUintN(64, whole) === whole;

export function int64(whole: bigint): bigint {
  if (!isInt64(whole)) throw new EvaluationError("integer overflow");
  return whole;
}

export function uint64(whole: bigint): Uint {
  if (!isUint64(whole)) throw new EvaluationError("unsigned integer overflow");
  return new Uint(whole);
}

/** Go's `%g`: the shortest digits, with an exponent below 1e-4 and from `1e${exponentFrom}` up. */
export function formatDouble(double: number, exponentFrom = 6): string {
  if (!Number.isFinite(double)) return Number.isNaN(double) ? "NaN" : double > 0 ? "+Inf" : "-Inf";
  if (Object.is(double, -0)) return "-0";
  const scientific = double.toExponential();
  const exponent = Number(scientific.split("e")[1]);
  return exponent < -4 || exponent >= exponentFrom ? scientific.replace(/(?<=e.)\d$/, "0$&") : String(double);
}
