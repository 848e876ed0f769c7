import { goFixed, goQuote, isList, MAX_DECIMALS } from "@orrery/model";
import { reserve } from "./budget.ts";
import { isNil, show, typeOf } from "./values.ts";

const VERB = /%([-+# 0]*)(\d*)(?:\.(\d*))?(.?)/gsu;
const RADIX = new Map([
  ["d", 10],
  ["v", 10],
  ["x", 16],
  ["X", 16],
  ["o", 8],
  ["b", 2],
]);

/** Go pads an exponent to two digits. */
const withGoExponent = (text: string): string => text.replace(/(?<=e[-+])\d$/, "0$&");

/** Undefined if the verb is not for this type. */
function convert(verb: string, value: unknown, precision?: number): string | undefined {
  if (verb === "T") return typeOf(value);
  if (typeof value === "string") {
    const cut = Array.from(value).slice(0, precision).join("");
    if (verb === "s" || verb === "v") return cut;
    if (verb === "q") return goQuote(cut);
    if (verb === "x" || verb === "X") return Buffer.from(cut).toString("hex");
  }
  if (typeof value === "bigint" && RADIX.has(verb)) {
    return value.toString(RADIX.get(verb)).replace(/\w+/, (digits) => digits.padStart(precision ?? 0, "0"));
  }
  if (typeof value === "number") {
    const decimals = Math.min(precision ?? 6, MAX_DECIMALS);
    if (verb === "f") return goFixed(value, decimals);
    if (verb === "e") return withGoExponent(value.toExponential(decimals));
    if (verb === "g") return show(value);
  }
  return verb === "v" || (verb === "t" && typeof value === "boolean") ? show(value) : undefined;
}

const typed = (value: unknown): string => (isNil(value) ? "<nil>" : `${typeOf(value)}=${show(value)}`);

function format(value: unknown, verb: string, flags: string, width: number, precision?: number): string {
  if (isList(value) && verb !== "T")
    return `[${value.map((item) => format(item, verb, flags, width, precision)).join(" ")}]`;
  let text = convert(verb, value, precision);
  if (text === undefined) return `%!${verb}(${typed(value)})`;
  if (verb === "X") text = text.toUpperCase();
  const isNumber = typeof value === "bigint" || typeof value === "number";
  if (isNumber && verb !== "v" && flags.includes("+") && value >= 0) text = `+${text}`;
  if (flags.includes("-")) return text.padEnd(width);
  if (!flags.includes("0")) return text.padStart(width);
  const sign = isNumber && /^[-+]/.test(text) ? text.charAt(0) : "";
  return sign + text.slice(sign.length).padStart(width - sign.length, "0");
}

/** As in Go, a mistake is no error: it is written into the result, like `%!d(float64=3)`. */
export function printf(layout: string, values: readonly unknown[]): string {
  let [used, padding] = [0, 0];
  const text = layout.replaceAll(VERB, (_, flags: string, width: string, digits: string | undefined, verb: string) => {
    if (verb === "%") return "%";
    if (verb === "") return "%!(NOVERB)";
    if (used === values.length) return `%!${verb}(MISSING)`;
    const value = values[used++];
    const precision = digits === undefined ? undefined : Number(digits);
    reserve((padding += (Number(width) + (precision ?? 0)) * (isList(value) ? show(value).length : 1)));
    return format(value, verb, flags, Number(width), precision);
  });
  return used < values.length ? `${text}%!(EXTRA ${values.slice(used).map(typed).join(", ")})` : text;
}
