import { goQuote } from "../go-format.ts";
import { isInt64 } from "../go-numbers.ts";
import { expand, type Unit } from "./expand.ts";
import { ScheduleError } from "./schedule-error.ts";

/** One of the five fields of a schedule. */
export interface ScheduleField {
  /** Empty for a field of nothing but commas, which parses and never matches. */
  readonly values: ReadonlySet<number>;
  /** Whether an item is `*` or `?`, with no step above 1. */
  readonly isStarred: boolean;
}

interface Bounds {
  readonly unit: Unit;
  readonly min: number;
  readonly max: number;
  /** Of the values from `min` on. */
  readonly names?: readonly string[];
}

/** A bigint, because Go reads 64 bits and its messages repeat the number. */
function parseNumber(text: string): bigint {
  const refusal = (why: string) =>
    new ScheduleError(`failed to parse int from ${text}: strconv.Atoi: parsing ${goQuote(text)}: ${why}`);
  const [, sign = "", digits = "", rest] = /^([-+]?)(\d*)(.*)$/s.exec(text) ?? [];
  // Go notices an overflow as it reads, and so before a stray character further on.
  if (Number(digits) > 2 ** 64) throw refusal("value out of range");
  if (!digits || rest) throw refusal("invalid syntax");
  const number = BigInt(sign + digits);
  if (!isInt64(number)) throw refusal("value out of range");
  if (number < 0) throw new ScheduleError(`negative number (${number}) not allowed: ${text}`);
  return number;
}

function parseValue(text: string, { min, names = [] }: Bounds): bigint {
  // In Go, the dotted capital I becomes a plain i.
  const index = names.indexOf(text.replace("\u0130", "i").toLowerCase());
  return index < 0 ? parseNumber(text) : BigInt(min + index);
}

/** The faults are looked for in upstream's order, since only the first is reported. */
function parseItem(item: string, bounds: Bounds): { first: number; last: number; step: number; isStar: boolean } {
  const { min, max } = bounds;
  const refusal = (fault: string) => new ScheduleError(`${fault}: ${item}`);
  const [range = "", stepText, ...moreSteps] = item.split("/");
  const [from = "", to, ...moreEnds] = range.split("-");
  const isStar = from === "*" || from === "?";

  const first = isStar ? min : parseValue(from, bounds);
  if (!isStar && moreEnds.length > 0) throw refusal("too many hyphens");
  const impliedLast = isStar || stepText !== undefined ? max : first;
  const last = isStar || to === undefined ? impliedLast : parseValue(to, bounds);
  if (moreSteps.length > 0) throw refusal("too many slashes");
  const step = Number(parseNumber(stepText ?? "1"));

  if (first < min) throw refusal(`beginning of range (${first}) below minimum (${min})`);
  if (last > max) throw refusal(`end of range (${last}) above maximum (${max})`);
  if (first > last) throw refusal(`beginning of range (${first}) beyond end of range (${last})`);
  if (step === 0) throw refusal("step of range should be a positive number");
  return { first: Number(first), last: Number(last), step, isStar };
}

export function parseField(text: string, bounds: Bounds): ScheduleField {
  const ranges = new Set<string>();
  let values: ReadonlySet<number> | undefined;
  let isStarred = false;
  for (const item of new Set(text.match(/[^,]+/g))) {
    const { first, last, step, isStar } = parseItem(item, bounds);
    ranges.add(`${first}-${last}/${Math.min(step, last - first + 1)}`);
    isStarred ||= isStar && step === 1;
  }
  return {
    isStarred,
    // Validation never asks for the values, and so never loads the library that expands them.
    get values() {
      return (values ??= new Set([...ranges].flatMap((range) => expand(range, bounds.unit))));
    },
  };
}
