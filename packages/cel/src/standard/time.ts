import { DAY } from "@orrery/model";
import { method } from "../declare.ts";
import type { Overload } from "../overload.ts";
import { HOUR, MILLISECOND, MINUTE, SECOND } from "../time/duration.ts";
import { wallClock } from "../time/timestamp.ts";
import { offsetIn } from "../time/zone.ts";
import { types } from "../types.ts";
import type { Duration, Timestamp } from "../values.ts";

const { int, string, duration, timestamp } = types;

const TIMESTAMP_FIELDS: Readonly<Record<string, (clock: Date) => number>> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDayOfYear: (clock) => (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / DAY,
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDate: (clock) => clock.getUTCDate(),
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
  getSeconds: (clock) => clock.getUTCSeconds(),
  getMilliseconds: (clock) => clock.getUTCMilliseconds(),
};

const DURATION_UNITS = { getHours: HOUR, getMinutes: MINUTE, getSeconds: SECOND, getMilliseconds: MILLISECOND };

export const time: readonly Overload[] = [
  ...Object.entries(TIMESTAMP_FIELDS).flatMap(([name, read]) => {
    const inZone = (at: Timestamp, zone = "UTC") => BigInt(read(wallClock(at, offsetIn(zone, at))));
    return [method(name, [[timestamp], int], inZone), method(name, [[timestamp, string], int], inZone)];
  }),
  ...Object.entries(DURATION_UNITS).map(([name, unit]) =>
    method(name, [[duration], int], (span: Duration) => span.nanos / unit),
  ),
];
