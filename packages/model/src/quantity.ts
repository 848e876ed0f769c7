export type QuantityFormat = "DecimalSI" | "BinarySI" | "DecimalExponent";

/** An exact amount, such as `500m` or `1.5Gi`, with the style in which it was written. */
export interface Quantity {
  readonly nanos: bigint;
  readonly format: QuantityFormat;
}

/** A quantity's text taken apart: `digits` × 10^`scale` × 1024^`rank`. */
export interface QuantityParts {
  readonly negative: boolean;
  readonly digits: string;
  readonly decimals: number;
  readonly scale: number;
  readonly rank: number;
  readonly format: QuantityFormat;
}

export class QuantityError extends Error {
  override readonly name = "QuantityError";
}

const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const NANO = 10n ** 9n;
const MILLI = 10n ** 6n;
const LARGEST_BINARY = (2n ** 63n - 1n) * NANO;
// Kubernetes sets no such bound, and can be kept busy for minutes by `1e999999999`.
const MOST_DIGITS = 1000;
// Smaller, so that the canonical form of whatever is accepted can be read again.
const MOST_WHOLE_DIGITS = 900;

/** Most quantities are like `250m` or `16Gi`: canonical, and in whole thousandths. */
const PLAIN = /^[1-9]\d{0,2}(?:[mkMGT]|[KMGT]i)?$/;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

function meaningOf(suffix: string): { exponent: number; rank: number; format: QuantityFormat } {
  const [decimal, rank] = [DECIMAL_SUFFIXES.indexOf(suffix), BINARY_SUFFIXES.indexOf(suffix)];
  if (decimal >= 0) return { exponent: decimal * 3 - 9, rank: 0, format: "DecimalSI" };
  if (rank >= 0) return { exponent: 0, rank, format: "BinarySI" };
  const exponent = /^[eE][-+]?\d+$/.test(suffix) ? Number(suffix.slice(1)) : NaN;
  if (!(Math.abs(exponent) <= MOST_DIGITS)) throw new QuantityError("unable to parse quantity's suffix");
  return { exponent, rank: 0, format: "DecimalExponent" };
}

function takeApart(text: string): QuantityParts {
  const found = text.length <= MOST_DIGITS && /^([+-]?)(\d*)(?:\.(\d*))?([eEinumkKMGTP]*[-+]?\d*)$/.exec(text);
  if (!found || text === "") {
    throw new QuantityError(
      "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
    );
  }
  const [, sign, whole = "", fraction = "", suffix = ""] = found;
  const { exponent, rank, format } = meaningOf(suffix);
  const digits = (whole.replace(/^0+/, "") || "0") + fraction;
  const decimals = fraction.length;
  return { negative: sign === "-", digits, decimals, scale: exponent - decimals, rank, format };
}

export function quantityParts(text: string): QuantityParts {
  const parts = takeApart(text);
  if (parts.digits.length + parts.scale <= MOST_WHOLE_DIGITS) return parts;
  throw new QuantityError(`a quantity may not have more than ${MOST_WHOLE_DIGITS} digits`);
}

/** Away from zero, as Kubernetes rounds. */
const divideRoundingUp = (value: bigint, divisor: bigint): bigint =>
  (value < 0n ? value - divisor + 1n : value + divisor - 1n) / divisor;

export function parseQuantity(text: string): Quantity {
  const { negative, digits, scale, rank, format } = quantityParts(text);
  const units = BigInt(digits) * 1024n ** BigInt(rank) * NANO;
  let nanos = scale >= 0 ? units * 10n ** BigInt(scale) : divideRoundingUp(units, 10n ** BigInt(-scale));
  if (format === "BinarySI" && nanos > LARGEST_BINARY) nanos = LARGEST_BINARY;
  return { nanos: negative ? -nanos : nanos, format };
}

export function formatQuantity({ nanos, format }: Quantity): string {
  if (nanos === 0n) return "0";
  if (format === "BinarySI" && nanos % NANO === 0n && magnitude(nanos) >= 1024n * NANO) {
    let [amount, rank] = [nanos / NANO, 0];
    while (amount % 1024n === 0n && rank < BINARY_SUFFIXES.length - 1) [amount, rank] = [amount / 1024n, rank + 1];
    return `${amount}${BINARY_SUFFIXES[rank]}`;
  }
  let [amount, exponent] = [nanos, -9];
  while (amount % 1000n === 0n) [amount, exponent] = [amount / 1000n, exponent + 3];
  if (format === "DecimalExponent") return exponent === 0 ? `${amount}` : `${amount}e${exponent}`;
  return `${amount}${DECIMAL_SUFFIXES[(exponent + 9) / 3] ?? ""}`;
}

/** Whether Go holds the amount in 64 bits, rather than as a big decimal. */
export function fitsInt64({ digits, decimals, scale, rank, format }: QuantityParts): boolean {
  return format === "BinarySI" ? decimals === 0 && digits.length + 3 * rank <= 14 : digits.length <= 18 && scale >= -9;
}

/** Go guesses from a few signs whether text is canonical already, and then keeps it: `1.500` stays `1.500`. */
export function looksCanonical(parts: QuantityParts): boolean {
  if (!fitsInt64(parts)) return false;
  if (parts.format === "BinarySI") return BigInt(parts.digits) % 8n !== 0n;
  return parts.scale % 3 === 0 && !parts.digits.endsWith("000") && !parts.digits.startsWith("0");
}

/** The text that the API server stores for a quantity: `0.5` becomes `500m`. */
export function canonicalQuantity(text: string): string {
  if (PLAIN.test(text)) return text;
  return looksCanonical(quantityParts(text)) ? text : formatQuantity(parseQuantity(text));
}

/** Requests, limits and capacities are stored in whole thousandths. */
export function roundUpToMilli(text: string): string {
  if (PLAIN.test(text) || quantityParts(text).scale >= -3) return text;
  const { nanos, format } = parseQuantity(text);
  if (nanos % MILLI === 0n) return text;
  return formatQuantity({ nanos: divideRoundingUp(nanos, MILLI) * MILLI, format });
}

export function compareQuantities(a: string, b: string): number {
  return a === b ? 0 : Math.sign(Number(parseQuantity(a).nanos - parseQuantity(b).nanos));
}

/** The amount in thousandths, rounded up. */
export const milliValue = (text: string): number => Number(divideRoundingUp(parseQuantity(text).nanos, MILLI));
