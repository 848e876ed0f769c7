import fc from "fast-check";
import { expect, test } from "vitest";
import { Source } from "../files/source.ts";
import { pairOff } from "./pair-off.ts";
import { compileSubset } from "./subset.ts";

const SEEDED = { seed: 1, numRuns: 500 };

/** The most pairs there can be, by trying every way. */
const mostPairs = ([first, ...rest], taken = []) =>
  first === undefined
    ? 0
    : Math.max(
        mostPairs(rest, taken),
        ...first.filter((item) => !taken.includes(item)).map((item) => 1 + mostPairs(rest, [...taken, item])),
      );

test("pairOff makes as many pairs as can be made", () => {
  const items = [0, 1, 2, 3, 4];
  fc.assert(
    fc.property(fc.array(fc.subarray(items, { maxLength: 3 }), { maxLength: 8 }), (wishes) => {
      const { unmet, spare } = pairOff(wishes, items, (wish, item) => wish.includes(item));
      const pairs = mostPairs(wishes);
      expect([unmet.length, spare.length]).toEqual([wishes.length - pairs, items.length - pairs]);
    }),
    SEEDED,
  );
});

test("pairOff does not search a hopeless list again for each that is left over", () => {
  let asked = 0;
  const { unmet } = pairOff(Array(600).fill("*"), Array(300).fill("pod"), () => ++asked > 0);
  expect(unmet).toHaveLength(300);
  expect(asked).toBeLessThan(2000);
});

const ANYTHING = { kind: "Thing", schema: () => ({ type: "any", typeName: "any" }) };
const differences = (subset, value) =>
  compileSubset(subset, ANYTHING, new Source({ file: "test", text: "", firstLine: 1 }))(value);

const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "a", "b", true, false),
    fc.array(tie("value"), { minLength: 1, maxLength: 4 }),
    fc.dictionary(fc.constantFrom("x", "y", "constructor"), tie("value")),
  ),
}));

/** The value with some fields and items left out, and its lists in another order. */
function partOf(value, pick) {
  if (Array.isArray(value)) return pick(fc.shuffledSubarray, value, { minLength: 1 }).map((item) => partOf(item, pick));
  if (typeof value !== "object") return value;
  return Object.fromEntries(pick(fc.subarray, Object.entries(value)).map(([key, item]) => [key, partOf(item, pick)]));
}

test("a value contains every part of itself", () => {
  fc.assert(
    fc.property(values, fc.gen(), (value, pick) => {
      expect(differences(partOf(value, pick), value)).toEqual([]);
    }),
    SEEDED,
  );
});

test("a list does not contain itself and one item more", () => {
  fc.assert(
    fc.property(
      fc.array(values, { maxLength: 4 }),
      values,
      (list, extra) => differences([...list, extra], list).length > 0,
    ),
    SEEDED,
  );
});

test("a mapping does not contain itself and one field more", () => {
  fc.assert(
    fc.property(values, values, (x, extra) => differences({ x, extra }, { x }).length > 0),
    SEEDED,
  );
});
