import fc from "fast-check";
import { expect, test } from "vitest";
import {
  canonicalQuantity,
  compareQuantities,
  milliValue,
  parseQuantity,
  QuantityError,
  roundUpToMilli,
} from "./index.ts";

test.each(
  Object.entries({
    "0.5": "500m",
    "1.500": "1.500",
    "1000": "1k",
    "001": "001",
    "-0": "0",
    "1.5Gi": "1536Mi",
    "1024Mi": "1Gi",
    "0.1Ki": "102400m",
    "9999Ei": "9223372036854775807",
    "12e6": "12e6",
    "1e-10": "1e-9",
    "0.0000000001": "1n",
    Ki: "0",
  }),
)("%s is stored as %s", (written, stored) => {
  expect(canonicalQuantity(written)).toBe(stored);
});

test.each([
  "",
  "1K",
  "1ki",
  "1.2.3",
  "1e",
  "1e1.5",
  "one",
  "1e999999999",
  "1e-999999999",
  "1000e1000",
  "9".repeat(100_000),
])("bad quantity %# is refused", (written) => {
  expect(() => canonicalQuantity(written)).toThrow(QuantityError);
});

test("amounts compare across formats", () => {
  expect([compareQuantities("1Ki", "1k"), compareQuantities("0.5", "500m"), compareQuantities("1n", "2n")]).toEqual([
    1, 0, -1,
  ]);
});

test("thousandths are rounded away from zero", () => {
  expect(["1", "-1", "100u", "-100u"].map(milliValue)).toEqual([1000, -1000, 1, -1]);
  expect(["1Gi", "1500u", "-1500u"].map(roundUpToMilli)).toEqual(["1Gi", "2m", "-2m"]);
});

test("the canonical form has the same amount, and is its own canonical form", () => {
  const quantity = fc.stringMatching(/^-?\d{1,3}(\.\d{1,12})?([numkMGTP]|[KMGTP]i|e-?\d{1,2})?$/);
  const property = fc.property(quantity, (written) => {
    const stored = canonicalQuantity(written);
    expect(parseQuantity(stored).nanos).toBe(parseQuantity(written).nanos);
    expect(canonicalQuantity(stored)).toBe(stored);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("any text is refused, or stored in a form that can be read", () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(..."0189.+-eEKim ".split("")), maxLength: 7 }),
    (written) => {
      let stored;
      try {
        stored = canonicalQuantity(written);
      } catch (error) {
        return error instanceof QuantityError;
      }
      return typeof parseQuantity(stored).nanos === "bigint";
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
