import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiError, parseFieldSelector } from "./index.ts";

const text = fc.string({ unit: fc.constantFrom(..."ab\\,=! \n".split("")) });

test("terms are sorted, and empty ones are passed over", () => {
  expect(parseFieldSelector("c!=3,,b==2,=,a=")).toEqual([
    { field: "a", value: "", negated: false },
    { field: "b", value: "2", negated: false },
    { field: "c", value: "3", negated: true },
  ]);
});

test.each([
  ["z,b", "invalid selector: 'z,b'; can't understand 'b'"],
  ["a=b=c", "invalid field selector: unescaped character in value: 61"],
  ["a=b\\x", "invalid field selector: invalid escape sequence: \\x"],
])("%j is refused", (written, message) => {
  expect(() => parseFieldSelector(written)).toThrow(message);
});

test("any value can be written with escapes", () => {
  const property = fc.property(text, (value) => {
    const written = `a!=${value.replaceAll(/[\\,=]/g, "\\$&")}`;
    expect(parseFieldSelector(written)).toEqual([{ field: "a", value, negated: true }]);
  });
  fc.assert(property, { seed: 1 });
});

test("any text is a selector or a bad request", () => {
  const property = fc.property(text, (written) => {
    try {
      return Array.isArray(parseFieldSelector(written));
    } catch (error) {
      return ApiError.is(error, "BadRequest");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
