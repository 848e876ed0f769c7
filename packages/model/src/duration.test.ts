import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, InputError, parseDuration } from "./index.ts";

test.each(Object.entries({ "0s": 0, "500ms": 500, "1.5s": 1500, "1h30m": 5_400_000, "7d": 604_800_000 }))(
  "%s is %d ms",
  (text, milliseconds) => {
    expect(parseDuration(text)).toBe(milliseconds);
  },
);

test.each(["", "5", "-1s", "1 s", "1w", "1s!", "s", "99999999999999d"])("%j is refused", (text) => {
  expect(() => parseDuration(text)).toThrow(InputError);
});

test("a duration is printed in its largest units", () => {
  expect([0, 90_000, 86_400_001].map(formatDuration)).toEqual(["0s", "1m30s", "1d1ms"]);
});

test("what is printed reads back", () => {
  const property = fc.property(fc.maxSafeNat(), (length) => parseDuration(formatDuration(length)) === length);
  fc.assert(property, { seed: 1 });
});
