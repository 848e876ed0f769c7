import { SECOND } from "../duration.ts";
import { ScheduleError } from "./schedule-error.ts";

export const EVERY = "@every ";

const NANOS_IN_SECOND = 1_000_000_000n;
const LONGEST = 2n ** 63n - 1n;

const UNITS = new Map([
  ["ns", 1n],
  ["us", 1000n],
  ["\u00b5s", 1000n],
  ["\u03bcs", 1000n],
  ["ms", 1_000_000n],
  ["s", NANOS_IN_SECOND],
  ["m", 60n * NANOS_IN_SECOND],
  ["h", 3600n * NANOS_IN_SECOND],
]);

/** Go's `time` package has a quoting of its own, which shows all but printable ASCII as bytes. */
function quote(text: string): string {
  const bytes = (run: string) =>
    Array.from(new TextEncoder().encode(run), (byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");
  return `"${text.replaceAll(/["\\]/g, "\\$&").replaceAll(/[^ -\x7f]+/g, bytes)}"`;
}

/** Reads `@every 1h30m`, whose duration is in Go's grammar, as milliseconds: whole seconds, and at least one. */
export function parsePeriod(descriptor: string): number {
  const text = descriptor.slice(EVERY.length);
  const refusal = (fault = "invalid") =>
    new ScheduleError(`failed to parse duration ${descriptor}: time: ${fault} duration ${quote(text)}`);
  const [isNegative, terms] = [text.startsWith("-"), text.replace(/^[-+]/, "")];
  if (terms === "") throw refusal();
  if (terms === "0") return SECOND;

  let nanos = 0n;
  for (const [term, whole = "", fraction = "", unit = ""] of terms.matchAll(/(\d*)(?:\.(\d*))?([^\d.]*)/g)) {
    if (term === "") break;
    if (whole + fraction === "" || Number(whole) > 2 ** 63) throw refusal();
    const size = UNITS.get(unit);
    if (!size) throw refusal(unit ? `unknown unit ${quote(unit)} in` : "missing unit in");
    nanos += BigInt(whole) * size + BigInt(Math.trunc(Number(`0.${fraction}`) * Number(size)));
    if (nanos > LONGEST + 1n) throw refusal();
  }
  if (isNegative) return SECOND;
  if (nanos > LONGEST) throw refusal();
  return Math.max(Number(nanos / NANOS_IN_SECOND), 1) * SECOND;
}
