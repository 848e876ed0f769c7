import { goFixed, goFloat, goQuote, MAX_DECIMALS } from "@orrery/model";
import { compare } from "../compare.ts";
import { exert } from "../effort.ts";
import { formatDuration } from "../time/duration.ts";
import { formatTimestamp } from "../time/timestamp.ts";
import { CelList, CelMap, Duration, Timestamp, typeNameOf, TypeValue, Uint, type Value } from "../values.ts";
import { decodeUtf8 } from "./conversions.ts";
import { fillClauses, refusal, takes, type Clause } from "./format-clauses.ts";

const RADIXES: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16, X: 16 };

function plain(value: Value): string {
  if (typeof value === "number") return goFloat(value);
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof Uint) return String(value.unsigned);
  if (value instanceof Uint8Array) return decodeUtf8(value);
  if (value instanceof Duration) return formatDuration(value);
  if (value instanceof Timestamp) return formatTimestamp(value);
  if (value instanceof TypeValue) return value.named;
  if (value instanceof CelList) return `[${Array.from(value, asMember).join(", ")}]`;
  if (!(value instanceof CelMap)) throw refusal("s", typeNameOf(value));
  const entries = Array.from(value.keys(), (key) => [asMember(key), asMember(value.get(key) ?? null)] as const);
  return `{${entries
    .sort(([a], [b]) => compare(a, b))
    .map((entry) => entry.join(":"))
    .join(", ")}}`;
}

/** Within a list or map, a value is written as an expression would spell it. */
function asMember(value: Value): string {
  const text = plain(value);
  exert(10 + text.length / 10);
  if (typeof value === "string") return goQuote(text);
  if (typeof value === "number") return Number.isFinite(value) ? goFixed(value, 6) : `"${text}"`;
  if (value instanceof Uint8Array) return `b${goQuote(text)}`;
  if (value instanceof Duration) return `duration("${text}")`;
  return value instanceof Timestamp ? `timestamp("${text}")` : text;
}

/** Upstream prints these for an American reader: `1,234.500000` and `1.234500×10⁰³`. */
function typeset(real: number, { verb, precision }: Clause): string {
  if (!Number.isFinite(real)) return Number.isNaN(real) ? "NaN" : real > 0 ? "∞" : "-∞";
  if (verb === "f")
    return goFixed(real, Math.min(precision, MAX_DECIMALS)).replace(/\d+/, (whole) =>
      whole.replaceAll(/\B(?=(\d{3})+$)/g, ","),
    );
  const [mantissa, sign, exponent = ""] = real.toExponential(6).split(/e([+-])/);
  const raised = exponent.padStart(2, "0").replaceAll(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  // It takes the precision for a width.
  return `${mantissa}×10${sign === "-" ? "⁻" : ""}${raised}`.padStart(Math.min(precision, MAX_DECIMALS));
}

function digitsOf(value: Value, radix: number | undefined): string {
  if (typeof value === "string" || value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  if (value instanceof Uint) return value.unsigned.toString(radix);
  return typeof value === "bigint" ? value.toString(radix) : value ? "1" : "0";
}

function formatClause(clause: Clause, value: Value): string {
  const { verb } = clause;
  if (!takes(verb, typeNameOf(value))) throw refusal(verb, typeNameOf(value));
  if (verb === "s") return plain(value);
  if (verb === "f" || verb === "e") {
    if (typeof value === "string" && !/^(NaN|-?Infinity)$/.test(value)) throw refusal(verb, "string");
    return typeset(Number(value), clause);
  }
  const digits = digitsOf(value, RADIXES[verb]);
  return verb === "X" ? digits.toUpperCase() : digits;
}

export const format = (template: string, args: CelList): string =>
  fillClauses(template, args.size, (clause, index) => {
    const text = formatClause(clause, args.get(index));
    exert(text.length / 10);
    return text;
  });
