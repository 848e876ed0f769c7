/* oxlint-disable no-restricted-globals -- The locale and the zone are both given, so the machine's own play no part. */
import { goQuote, timeZoneFault } from "@orrery/model";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import type { Timestamp } from "../values.ts";
import { wallClock } from "./timestamp.ts";

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const fault = timeZoneFault(timeZone);
  if (fault) throw new EvaluationError(fault);
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new EvaluationError(`unknown time zone ${timeZone}`);
  }
}

function wholeNumber(text: string): number {
  if (!/^[+-]?\d{1,8}$/.test(text)) throw new EvaluationError(`strconv.Atoi: parsing ${goQuote(text)}: invalid syntax`);
  return Number(text);
}

/** Seconds east of UTC at a time, in a zone such as `Europe/Berlin` or `-08:00`. The API server's own zone is UTC. */
export function offsetIn(zone: string, time: Timestamp): number {
  const colon = zone.indexOf(":");
  if (colon >= 0)
    return (
      wholeNumber(zone.slice(0, colon)) * 3600 + wholeNumber(zone.slice(colon + 1)) * (zone.startsWith("-") ? -60 : 60)
    );
  if (zone === "" || zone === "Local" || zone === "UTC") return 0;
  const format = formats.get(zone) ?? formatIn(zone);
  formats.set(zone, format);
  exert(30);
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(wallClock(time, 0))) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}
