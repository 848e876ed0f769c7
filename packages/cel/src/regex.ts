import type { RE2JS } from "re2js";
import { EvaluationError } from "./errors.ts";
import re2 from "./re2.lazy.ts";
import { sizeOf, traversalCost } from "./size.ts";
import type { Value } from "./values.ts";

const MAX_KEPT = 500;
const compiled = new Map<string, RE2JS>();

/** Compiles a pattern in RE2's syntax, which matches in linear time. */
export function regexOf(pattern: string): RE2JS {
  let regex = compiled.get(pattern);
  if (regex) return regex;
  const { RE2JS, RE2JSException } = re2();
  try {
    regex = RE2JS.compile(pattern);
  } catch (error) {
    throw error instanceof RE2JSException ? new EvaluationError(error.message) : error;
  }
  if (compiled.size >= MAX_KEPT) compiled.clear();
  compiled.set(pattern, regex);
  return regex;
}

export const regexCost = ([text = "", pattern = ""]: readonly Value[]): number =>
  traversalCost(sizeOf(text) + 1) * Math.ceil(sizeOf(pattern) / 4);
