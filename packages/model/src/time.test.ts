import fc from "fast-check";
import { expect, test } from "vitest";
import { END_OF_TIME, formatTime, parseTime, timestamp } from "./index.ts";

test("a time is read with its offset and its fraction", () => {
  expect(parseTime("2024-02-29T02:00:00.25+02:00")).toBe(Date.UTC(2024, 1, 29, 0, 0, 0, 250));
});

test.each([
  "",
  "2026-01-01",
  "2026-01-01T00:00:00",
  "2026-02-29T00:00:00Z",
  "2026-13-01T00:00:00Z",
  "2026-01-01T24:00:00Z",
])("%j is not a time", (text) => {
  expect(parseTime(text)).toBeUndefined();
});

test("a timestamp has whole seconds and ends with the year 9999", () => {
  expect([1999, END_OF_TIME * 2].map(timestamp)).toEqual(["1970-01-01T00:00:01Z", "9999-12-31T23:59:59Z"]);
});

test("what is printed reads back", () => {
  const property = fc.property(
    fc.integer({ min: 0, max: END_OF_TIME }),
    (time) => parseTime(formatTime(time)) === time,
  );
  fc.assert(property, { seed: 1 });
});
