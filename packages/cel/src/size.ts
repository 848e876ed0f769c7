import { exert } from "./effort.ts";
import { CelList, CelMap, Optional, type Value } from "./values.ts";

const SURROGATE = /[\ud800-\udbff]/;

/** CEL counts a string in code points, where JavaScript counts UTF-16 units. */
export function lengthOf(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  exert(text.length / 10);
  let length = 0;
  for (let at = 0; at < text.length; length++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return length;
}

/** A value's size to the meter: 1 for whatever has no length. */
export function sizeOf(value: Value): number {
  if (typeof value === "string") return lengthOf(value);
  if (typeof value !== "object") return 1;
  if (value instanceof CelList || value instanceof CelMap) return value.size;
  if (value instanceof Uint8Array) return value.length;
  return value instanceof Optional && value.content !== undefined ? sizeOf(value.content) : 1;
}

/** The price of reading so many characters. It multiplies, as upstream does, for 30 * 0.1 need not be 30 / 10. */
export const traversalCost = (size: number): number => Math.ceil(size * 0.1);
