/* oxlint-disable no-restricted-globals -- The locale and the zone are both given, so the machine's own play no part. */
import { DAY, HOUR, MINUTE, SECOND } from "../duration.ts";
import { InputError } from "../input-error.ts";

const DAYS_KEPT = 4096;

class Zone {
  readonly #format: Intl.DateTimeFormat;
  readonly #atStartOfDay = new Map<number, number>();

  constructor(timeZone: string) {
    try {
      this.#format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    } catch {
      throw new InputError(`this release of Node has no rules for the time zone ${timeZone}`);
    }
  }

  /** `Intl` is slow, and no zone changes its clocks and changes them back within a day. */
  offsetAt(time: number): number {
    const day = Math.floor(time / DAY);
    const offset = this.#atStartOf(day);
    return offset === this.#atStartOf(day + 1) ? offset : this.#read(time);
  }

  #atStartOf(day: number): number {
    if (this.#atStartOfDay.size > DAYS_KEPT) this.#atStartOfDay.clear();
    let offset = this.#atStartOfDay.get(day);
    if (offset === undefined) this.#atStartOfDay.set(day, (offset = this.#read(day * DAY)));
    return offset;
  }

  #read(time: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(this.#format.format(time)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND);
  }
}

const zones = new Map<string, Zone>();

/** Milliseconds east of UTC at an instant, in a zone that `timeZoneFault` accepts. The local zone is UTC. */
export function zoneOffset(name: string, time: number): number {
  if (name === "UTC" || name === "" || name === "Local" || name === "Factory") return 0;
  let zone = zones.get(name);
  if (!zone) zones.set(name, (zone = new Zone(name)));
  return zone.offsetAt(time);
}
