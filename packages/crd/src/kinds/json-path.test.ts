import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJsonPath } from "./json-path.ts";

const object = {
  labels: { "a.b/c": "dotted" },
  list: [
    { n: 1, t: "a" },
    { n: 2, t: "b)", on: true },
  ],
};

test.each([
  [String.raw`.labels.a\.b/c`, "dotted"],
  [String.raw`.labels['a\.b/c']`, "dotted"],
  [".list[-1].n", 2],
  [".list[*].on", true],
  [".list[?(@.t == 'b)')].n", 2],
  [".list[?(@.n<2)].t", "a"],
  ["..t", "a"],
  [".constructor", undefined],
])("%s finds %s", (path, value) => expect(parseJsonPath(path)(object)).toBe(value));

test("any text is either no path, or one that can be followed", () => {
  const pieces = fc.constantFrom(".", "list", "[", "]", "?(", ")", "@", "==", "'", "1", ":", "*", ",", "\\");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      expect(() => parseJsonPath(parts.join(""))?.(object)).not.toThrow();
    }),
    { seed: 1, numRuns: 2000 },
  );
});
