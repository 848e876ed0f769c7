import { equals } from "../compare.ts";
import { func } from "../declare.ts";
import { exert } from "../effort.ts";
import type { Overload } from "../overload.ts";
import { sizeOf } from "../size.ts";
import { types } from "../types.ts";
import type { CelList, Value } from "../values.ts";

const LIST = types.list(types.parameter("T"));

const isPlain = (value: Value): boolean => typeof value === "string" || typeof value === "bigint";

/** A call is charged only when it is done, so long lists of strings or ints must not take quadratic time. */
function memberOf(list: CelList): (value: Value) => boolean {
  const items = [...list];
  const index = items.every(isPlain) ? new Set(items) : undefined;
  return (value) => (index && isPlain(value) ? index.has(value) : items.some((item) => equals(value, item)));
}

const contains = (whole: CelList, part: CelList): boolean => [...part].every(memberOf(whole));

const relation = (name: string, holds: (a: CelList, b: CelList) => boolean, passes = 1): Overload =>
  func(
    name,
    [[LIST, LIST], types.bool],
    (a: CelList, b: CelList) => {
      // Beside an empty list, one of any length is free.
      exert(a.size + b.size);
      return holds(a, b);
    },
    ([a = null, b = null]) => 1 + passes * sizeOf(a) * sizeOf(b),
  );

export const sets: readonly Overload[] = [
  relation("sets.contains", contains),
  relation("sets.intersects", (a, b) => [...a].some(memberOf(b))),
  relation("sets.equivalent", (a, b) => contains(a, b) && contains(b, a), 2),
];
