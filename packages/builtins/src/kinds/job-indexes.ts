import { goQuote } from "@orrery/model";

/** How many indexes a list such as `0-3,7` names, or what is wrong with it. */
export function countIndexes(text: string, completions: number): number | string {
  let [count, highest] = [0, -1];
  for (const interval of text === "" ? [] : text.split(",")) {
    const limits = interval.split("-");
    if (limits.length > 2)
      return `the fragment ${goQuote(interval)} violates the requirement that an index interval can have at most two parts separated by '-'`;
    for (const limit of limits) {
      if (!/^\+?\d+$/.test(limit)) return `cannot convert string to integer for index: ${goQuote(limit)}`;
      if (Number(limit) >= completions) return `too large index: "${limit}"`;
      if (Number(limit) <= highest) return `non-increasing order, previous: ${highest}, current: ${Number(limit)}`;
      highest = Number(limit);
    }
    count += highest - Number(limits[0]) + 1;
  }
  return count;
}
