import { parseSchedule, ScheduleError, timeZoneFault } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { named, refusal, startApi } from "./support/api-server.ts";
import creations from "./vectors/cron-cronjob-validation.json" with { type: "json" };
import parseErrors from "./vectors/cron-parse-errors.json" with { type: "json" };
import timeZones from "./vectors/cron-time-zones.json" with { type: "json" };

function create(body, request = {}) {
  const server = startApi();
  return server.create(server.api.catalog.named("CronJob"), body, request);
}

const cronJob = (spec) => ({ ...named("nightly"), spec: { ...creations[0].input.spec, ...spec } });

test.each(parseErrors)("the schedule $input.schedule is refused", ({ input: { schedule }, expected }) => {
  const message = expected.panic ? `expected a space and a schedule after the time zone: ${schedule}` : expected.error;
  expect(() => parseSchedule(schedule)).toThrow(new ScheduleError(message));
  expect(refusal(() => create(cronJob({ schedule }))).code).toBe(422);
});

test.each(timeZones)("the time zone $input is judged as Go judges it", ({ input: timeZone, expected }) => {
  const send = () => create(cronJob({ timeZone }));
  if (!expected.cronJob) return expect(send().spec.timeZone).toBe(timeZone);
  expect(refusal(send).details.causes.map(({ field, message }) => `${field}: ${message}`)).toEqual(expected.cronJob);
  expect(expected.advancedCronJob).toContain(timeZoneFault(timeZone) ?? "timeZone must be");
});

test.each(creations)("CronJob %# gets the real server's answer", ({ input, expected }) => {
  const warnings = [];
  const send = () => create(input, { warn: (text) => warnings.push(`299 - ${JSON.stringify(text)}`) });
  if (expected.code !== 201) return expect(refusal(send)).toMatchObject(expected);
  expect(send().spec.schedule).toBe(input.spec.schedule);
  expect(warnings).toEqual(expected.warning ? [expected.warning] : []);
});

test("a schedule is read as the values of its fields", () => {
  const field = (values, isStarred = false) => ({ values: new Set(values), isStarred });
  expect(parseSchedule("CRON_TZ=Europe/Oslo  +5,,50/4 */12 1-7/3 JAN-mar ?/1 ")).toEqual({
    type: "calendar",
    timeZone: "Europe/Oslo",
    minutes: field([5, 50, 54, 58]),
    hours: field([0, 12]),
    days: field([1, 4, 7]),
    months: field([1, 2, 3]),
    weekdays: field([0, 1, 2, 3, 4, 5, 6], true),
  });
  expect(parseSchedule("TZ= @weekly")).toEqual({ ...parseSchedule("0 0 * * sun"), timeZone: "UTC" });
});

test.each([
  ["1h30m", 5400],
  ["1.5m", 90],
  ["2999ms", 2],
  ["1us", 1],
  ["-5m", 1],
  ["0", 1],
])("@every %s lasts %i s", (duration, seconds) => {
  expect(parseSchedule(`@every ${duration}`)).toEqual({ type: "periodic", period: seconds * 1000 });
});

test("any text is either refused or read as values within bounds", () => {
  const pieces = [..."*?,-/+.0123 \thms".split(""), "59", "jan", "fri", "9".repeat(19), "é", "UTC"];
  const word = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 });
  const field = fc.oneof({ arbitrary: fc.constantFrom("*", "1-5", "2/3"), weight: 4 }, word);
  const fields = fc.array(field, { minLength: 5, maxLength: 5 }).map((all) => all.join(" "));
  const prefix = fc.constantFrom("", "", "TZ=", "CRON_TZ=UTC ", "@every ", "@");
  const bounds = { minutes: [0, 59], hours: [0, 23], days: [1, 31], months: [1, 12], weekdays: [0, 6] };

  const holds = (start, rest) => {
    try {
      const schedule = parseSchedule(start + rest);
      if (schedule.type === "periodic") return schedule.period >= 1000 && schedule.period % 1000 === 0;
      return Object.entries(bounds).every(([name, [min, max]]) =>
        [...schedule[name].values].every((value) => Number.isInteger(value) && value >= min && value <= max),
      );
    } catch (error) {
      return error instanceof ScheduleError;
    }
  };
  fc.assert(fc.property(prefix, fc.oneof(fields, word, fc.string({ unit: "binary" })), holds), {
    seed: 1,
    numRuns: 3000,
  });
});
