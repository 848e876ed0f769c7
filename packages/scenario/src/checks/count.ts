import type { Count } from "../format/step.ts";

export const AT_LEAST_ONE: Count = { min: 1 };

/** What was expected, in words, or undefined if the count is as expected. */
export function unmetCount(count: Count | undefined, actual: number): string | undefined {
  if (count === undefined) return undefined;
  const { min = 0, max = Infinity } = typeof count === "number" ? { min: count, max: count } : count;
  if (actual >= min && actual <= max) return undefined;
  if (min === max) return String(min);
  return max === Infinity ? `at least ${min}` : min === 0 ? `at most ${max}` : `${min} to ${max}`;
}
