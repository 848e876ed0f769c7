import { isInt64 } from "@orrery/model";
import { EvaluationError } from "./errors.ts";
import { Uint } from "./values.ts";

export const isUint64 = (whole: bigint): boolean => BigInt.asUintN(64, whole) === whole;

export function int64(whole: bigint): bigint {
  if (!isInt64(whole)) throw new EvaluationError("integer overflow");
  return whole;
}

export function uint64(whole: bigint): Uint {
  if (!isUint64(whole)) throw new EvaluationError("unsigned integer overflow");
  return new Uint(whole);
}
