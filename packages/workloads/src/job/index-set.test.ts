import fc from "fast-check";
import { expect, test } from "vitest";
import { IndexSet } from "./index-set.ts";

const END = 30;
const ALL = Array.from({ length: END }, (_, index) => index);
const indexes = fc.array(fc.nat(END - 1), { maxLength: 40, size: "max" });
const setOf = (members) => IndexSet.parse(undefined, END).with(members);

test.each([
  [[], ""],
  [[4, 5], "4,5"],
  [[5, 2, 0, 4, 1, 1], "0-2,4,5"],
  [[NaN, 3], "3"],
])("%j is written %j", (members, text) => {
  expect(String(setOf(members))).toBe(text);
});

test("indexes past the end are dropped, as when a Job is scaled down", () => {
  expect(String(IndexSet.parse("0-2,4-9,12", 6))).toBe("0-2,4,5");
});

test("a range of any size costs nothing", () => {
  const set = IndexSet.parse("0-1999999998", 2e9);
  expect([set.size, [...set.gaps(2e9)]]).toEqual([1999999999, [1999999999]]);
});

test("a union has the members, the size and the gaps of a plain set", () => {
  const property = fc.property(indexes, indexes, fc.nat(END), (a, b, end) => {
    const [set, model] = [setOf(a).union(setOf(b)), new Set([...a, ...b])];
    expect(ALL.filter((index) => set.has(index))).toEqual(ALL.filter((index) => model.has(index)));
    expect(set.size).toBe(model.size);
    expect([...set.gaps(end)]).toEqual(ALL.slice(0, end).filter((index) => !model.has(index)));
  });
  fc.assert(property, { seed: 1 });
});

test("the text of a set reads back as the same set", () => {
  const property = fc.property(indexes, (members) => {
    const set = IndexSet.parse(String(setOf(members)), END);
    expect(ALL.filter((index) => set.has(index))).toEqual(ALL.filter((index) => members.includes(index)));
  });
  fc.assert(property, { seed: 1 });
});
