import { nextTime, parseSchedule, timestamp, upstreamNextTime } from "@orrery/model";
import { expect, test } from "vitest";
import clockChanges from "./vectors/cron-next-dst.json" with { type: "json" };
import plain from "./vectors/cron-next.json" with { type: "json" };

test.each([...plain, ...clockChanges])("$input.schedule from $input.from", ({ input, expected }) => {
  const schedule = parseSchedule(input.schedule);
  const times: string[] = [];
  let time = upstreamNextTime(schedule, Date.parse(input.from));
  for (; time !== undefined && times.length < 5; time = upstreamNextTime(schedule, time)) times.push(timestamp(time));
  expect(times).toEqual(expected.next);
});

test("where upstream's answer stands still, the controllers' next time moves on", () => {
  const schedule = parseSchedule("CRON_TZ=Pacific/Chatham 50 3 * * *");
  const stuck = Date.parse("2024-04-06T14:05:00Z");

  expect(upstreamNextTime(schedule, stuck)).toBe(stuck);
  expect(timestamp(nextTime(schedule, stuck))).toBe("2024-04-06T15:05:00Z");
});
