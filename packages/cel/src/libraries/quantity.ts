import { fitsInt64, isInt64, parseQuantity, QuantityError, quantityParts } from "@orrery/model";
import { compare } from "../compare.ts";
import { comparisons, func, method } from "../declare.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { types } from "../types.ts";
import { Opaque, type Value } from "../values.ts";
import { parsers, refusing } from "./parsing.ts";

const { int } = types;
const NAME = "kubernetes.Quantity";
const QUANTITY = types.opaque(NAME);
const NANO_SCALE = -9;

const unitsAt = (scale: number, nanos: bigint): bigint => nanos / 10n ** BigInt(scale - NANO_SCALE);

/**
 * Kubernetes holds a quantity as units of 10^`scale`, in 64 bits or else as a big decimal, and that shows: `1000m`,
 * `1.0` and `1.5Gi` are all whole, and none of them `isInteger`.
 */
class Amount extends Opaque {
  readonly typeName = NAME;

  constructor(
    readonly nanos: bigint,
    readonly scale: number,
    readonly isBig = false,
  ) {
    super();
  }

  equals(other: Value): boolean {
    return other instanceof Amount && other.nanos === this.nanos;
  }

  get integer(): bigint | undefined {
    const whole = unitsAt(0, this.nanos);
    return !this.isBig && this.scale >= 0 && isInt64(whole) ? whole : undefined;
  }

  get float(): number {
    const power = Number(`1e${Math.abs(this.scale)}`);
    return Number(unitsAt(this.scale, this.nanos)) * (this.scale < 0 ? 1 / power : power);
  }

  plus(other: Amount): Amount {
    const isBig = this.isBig || other.isBig;
    if (!isBig && other.nanos === 0n) return this;
    if (!isBig && this.nanos === 0n) return other;
    const [nanos, scale] = [this.nanos + other.nanos, Math.min(this.scale, other.scale)];
    const fits = [this.nanos, other.nanos, nanos].every((each) => isInt64(unitsAt(scale, each)));
    return new Amount(nanos, scale, isBig || !fits);
  }

  minus({ nanos, scale, isBig }: Amount): Amount {
    return this.plus(new Amount(-nanos, scale, isBig));
  }
}

function toQuantity(text: string): Amount {
  const parts = refusing(QuantityError, () => quantityParts(text));
  const { nanos } = parseQuantity(text);
  return fitsInt64(parts) ? new Amount(nanos, parts.scale) : new Amount(nanos, NANO_SCALE, true);
}

const amountOf = (value: Amount | bigint): Amount =>
  value instanceof Amount ? value : new Amount(value * 10n ** BigInt(-NANO_SCALE), 0);

function asInteger({ integer }: Amount): bigint {
  if (integer === undefined) throw new EvaluationError("cannot convert value to integer");
  return integer;
}

export const quantity: readonly Overload[] = [
  ...parsers(["quantity", "isQuantity"], QUANTITY, toQuantity),
  ...comparisons(QUANTITY, (a: Amount, b: Amount) => compare(a.nanos, b.nanos)),
  // Upstream's manual calls this a method, and the API server refuses that.
  func("sign", [[QUANTITY], int], ({ nanos }: Amount) => BigInt(compare(nanos, 0n))),
  method("isInteger", [[QUANTITY], types.bool], ({ integer }: Amount) => integer !== undefined),
  method("asInteger", [[QUANTITY], int], asInteger),
  method("asApproximateFloat", [[QUANTITY], types.double], ({ float }: Amount) => float),
  ...[QUANTITY, int].flatMap((operand) => [
    method("add", [[QUANTITY, operand], QUANTITY], (a: Amount, b: Amount | bigint) => a.plus(amountOf(b))),
    method("sub", [[QUANTITY, operand], QUANTITY], (a: Amount, b: Amount | bigint) => a.minus(amountOf(b))),
  ]),
];
