import fc from "fast-check";
import { expect, test } from "vitest";
import { equal, goJson, goPrint, goQuote, nestsDeeperThan, valueAt, withSortedKeys } from "./index.ts";

test("equality passes over the order of keys and undefined fields, and nothing else", () => {
  expect(equal({ a: 1, b: [2], c: undefined }, { b: [2], a: 1 })).toBe(true);
  expect([equal({ a: null }, {}), equal({}, { a: null }), equal([], {}), equal([1, 2], [2, 1])]).not.toContain(true);
});

test("two values are equal exactly if their sorted JSON is", () => {
  const json = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom("a", "__proto__"), fc.constantFrom(1, {})));
  const text = (value) => JSON.stringify(withSortedKeys(value));
  fc.assert(
    fc.property(json, json, (a, b) => equal(a, b) === (text(a) === text(b))),
    { seed: 1, numRuns: 500 },
  );
});

test("a path finds only a document's own keys", () => {
  expect(valueAt({ a: [{ b: 1 }] }, ["a", 0, "b"])).toBe(1);
  expect([valueAt({}, ["constructor"]), valueAt([], ["length"])]).toEqual([undefined, undefined]);
});

test("depth is measured without following a document to its end", () => {
  const endless = [];
  endless.push(endless);
  expect([nestsDeeperThan([[1]], 2), nestsDeeperThan([[1]], 1), nestsDeeperThan(endless, 100)]).toEqual([
    false,
    true,
    true,
  ]);
});

test("values are shown as Go shows them", () => {
  expect(goQuote('é "\\\n\x01\x7f\u00a0<')).toBe(String.raw`"é \"\\\n\x01\x7f\u00a0<"`);
  expect(goPrint({ b: [1, null], a: "x" })).toBe("map[a:x b:[1 <nil>]]");
  expect(goJson(["<&"])).toBe(String.raw`["\u003c\u0026"]`);
});
