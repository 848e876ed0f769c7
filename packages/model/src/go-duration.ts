import { isInt64 } from "./go-numbers.ts";

const SECOND = 1_000_000_000n;

/** The nanoseconds in each unit. */
export const NANOS = { ns: 1n, us: 1000n, ms: 1_000_000n, s: SECOND, m: 60n * SECOND, h: 3600n * SECOND };

/** Both the micro sign and the Greek letter stand for `u`. */
const UNITS = new Map([...Object.entries(NANOS), ["\u00b5s", NANOS.us], ["\u03bcs", NANOS.us]]);

/** Go's `time` package has a quoting of its own, which shows all but printable ASCII as bytes. */
function quote(text: string): string {
  const bytes = (run: string) =>
    Array.from(new TextEncoder().encode(run), (byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");
  return `"${text.replaceAll(/["\\]/g, "\\$&").replaceAll(/[^ -\x7f]+/g, bytes)}"`;
}

/** Go multiplies in floating point here, so `0.3333333333333333333h` is twenty minutes exactly. */
function partOf(unit: bigint, fraction: string): bigint {
  // It reads as many digits as fit in 64 bits.
  const [most = ""] = /^0*\d{0,19}/.exec(fraction) ?? [];
  const digits = Number(most) > 2 ** 63 ? most.slice(0, -1) : most;
  return BigInt(Math.trunc(Number(digits) * (Number(unit) / Number(`1e${digits.length}`))));
}

/** Reads Go's syntax, such as `-1h30m` or `1.5s`: the nanoseconds, or else Go's complaint. */
export function goDuration(
  text: string,
): { readonly nanos: bigint } | { readonly nanos?: never; readonly fault: string } {
  const refusal = (what = "invalid") => ({ fault: `time: ${what} duration ${quote(text)}` });
  const terms = text.replace(/^[-+]/, "");
  if (terms === "") return refusal();
  if (terms === "0") return { nanos: 0n };
  let size = 0n;
  for (const [term, whole = "", fraction = "", name = ""] of terms.matchAll(/(\d*)(?:\.(\d*))?([^\d.]*)/g)) {
    if (term === "") break;
    if (whole + fraction === "" || Number(whole) > 2 ** 63) return refusal();
    const unit = UNITS.get(name);
    if (!unit) return refusal(name ? `unknown unit ${quote(name)} in` : "missing unit in");
    size += BigInt(whole) * unit + partOf(unit, fraction);
    if (!isInt64(-size)) return refusal();
  }
  const nanos = text.startsWith("-") ? -size : size;
  return isInt64(nanos) ? { nanos } : refusal();
}
