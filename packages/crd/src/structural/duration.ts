import { goDuration, isInt64, NANOS } from "@orrery/model";

const UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/, NANOS.ns],
  [/^([uµ]s$|micro)/, NANOS.us],
  [/^(ms$|milli)/, NANOS.ms],
  [/^(s$|sec)/, NANOS.s],
  [/^(m$|min)/, NANOS.m],
  [/^(hr?$|hour)/, NANOS.h],
  [/^(d$|day)/, 24n * NANOS.h],
  [/^(wk?$|week)/, 7n * 24n * NANOS.h],
];

/** Adds up each whole number that has a unit, and passes over all else. As upstream, the sum wraps around. */
function looseDuration(text: string): bigint | undefined {
  let sum: bigint | undefined;
  for (const [, count = "", word = ""] of text.matchAll(/(?<!\d)(\d+)\s*([A-Za-zµ]+)/g)) {
    if (Number(count) > 2 ** 63 || !isInt64(BigInt(count))) return undefined;
    const [, unit] = UNITS.find(([name]) => name.test(word.toLowerCase())) ?? [];
    if (unit) sum = BigInt.asIntN(64, (sum ?? 0n) + BigInt(count) * unit);
  }
  return sum;
}

/** The nanoseconds in a string of the format `duration`, which takes Go's syntax and also text such as `3 days`. */
export const durationIn = (text: string): bigint | undefined => goDuration(text).nanos ?? looseDuration(text);
