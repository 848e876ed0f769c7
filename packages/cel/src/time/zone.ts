import { goQuote, SECOND, timeZoneFault, zoneOffset } from "@orrery/model";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import type { Timestamp } from "../values.ts";
import { wallClock } from "./timestamp.ts";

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
  const fault = timeZoneFault(zone);
  if (fault) throw new EvaluationError(fault);
  exert(30);
  try {
    return zoneOffset(zone, wallClock(time, 0).getTime()) / SECOND;
  } catch {
    throw new EvaluationError(`unknown time zone ${zone}`);
  }
}
