import { ZONE_NAMES } from "./zone-names.ts";

let known: ReadonlySet<string> | undefined;

/**
 * Why Go's `time.LoadLocation` refuses a name, or undefined if it loads. `Intl` is no judge of that: it ignores case,
 * knows names such as `PST` that Go does not, and differs between releases of Node.
 */
export function timeZoneFault(name: string): string | undefined {
  if (name === "" || name === "Local") return undefined;
  if (/^[/\\]|\.\./.test(name)) return "time: invalid location name";
  known ??= new Set(ZONE_NAMES.trim().split(/\s/));
  return known.has(name) ? undefined : `unknown time zone ${name}`;
}
