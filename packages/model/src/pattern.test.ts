import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesPattern } from "./index.ts";

test("a pattern matches what its regular expression does", () => {
  const of = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 6 });
  const property = fc.property(of("ab*?"), of("ab*"), (pattern, text) => {
    const expression = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`);
    expect(matchesPattern(pattern, text)).toBe(expression.test(text));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("many stars do not stall it", () => {
  expect(matchesPattern(`${"*a".repeat(50)}b`, "a".repeat(500))).toBe(false);
});
