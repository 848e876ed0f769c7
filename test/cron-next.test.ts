import { nextTime, parseSchedule, timestamp } from "@orrery/model";
import { expect, test } from "vitest";
import clockChanges from "./vectors/cron-next-dst.json" with { type: "json" };
import plain from "./vectors/cron-next.json" with { type: "json" };

test.each([...plain, ...clockChanges])("$input.schedule from $input.from", ({ input, expected }) => {
  const schedule = parseSchedule(input.schedule);
  const times: string[] = [];
  let time = nextTime(schedule, Date.parse(input.from));
  for (; time !== undefined && times.length < 5; time = nextTime(schedule, time)) times.push(timestamp(time));
  expect(times).toEqual(expected.next);
});
