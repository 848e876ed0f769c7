import { CronExpressionParser } from "cron-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nextTime } from "./next.ts";
import { parseSchedule } from "./parse.ts";

const field = (min, max) => {
  const value = fc.integer({ min, max });
  const range = fc.tuple(value, value, fc.integer({ min: 1, max: 9 }));
  return fc.oneof(
    fc.constant("*"),
    value.map(String),
    range.map(([a, b, step]) => `${Math.min(a, b)}-${Math.max(a, b)}/${step}`),
  );
};

test("where no clock changes, stepping agrees with cron-parser", () => {
  const fields = fc.tuple(field(0, 59), field(0, 23), field(1, 28), field(1, 12), field(0, 6));
  const instant = fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2050, 0) });
  const agrees = fc.property(fields, instant, fc.constantFrom("UTC", "Asia/Kolkata"), (parts, from, tz) => {
    const text = parts.join(" ");
    const theirs = CronExpressionParser.parse(text, { currentDate: from, tz }).next().getTime();
    expect(nextTime(parseSchedule(text), from, tz)).toBe(theirs);
  });
  fc.assert(agrees, { seed: 1, numRuns: 100 });
});

test("the search gets past a day that a zone left out", () => {
  const schedule = parseSchedule("TZ=Pacific/Apia 0 12 31 * *");
  expect(nextTime(schedule, Date.UTC(2011, 11, 28))).toBe(Date.parse("2011-12-31T12:00:00+14:00"));
});

test.each(["0 0 30 2 *", ", * * * *", "* , * * *", "* * , * *", "* * * , *"])("%s never fires", (text) => {
  expect(nextTime(parseSchedule(text), Date.UTC(2026, 0), "America/Santiago")).toBeUndefined();
});
