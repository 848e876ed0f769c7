// Sizes and costs are unsigned 64-bit numbers that stop at the top, where they stand for "unknown".

export const UNKNOWN = 2n ** 64n - 1n;

export const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b);

export const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export const sum = (amounts: readonly bigint[]): bigint =>
  smaller(
    amounts.reduce((total, amount) => total + amount, 0n),
    UNKNOWN,
  );

export const product = (a: bigint, b: bigint): bigint => smaller(a * b, UNKNOWN);

/** Rounds up after a floating-point product, as Kubernetes does. */
export const scaled = (amount: bigint, factor: number): bigint =>
  smaller(BigInt(Math.ceil(Number(amount) * factor)), UNKNOWN);

/** The cost of reading a string of this size so many times. */
export const traversal = (size: bigint, times = 1): bigint => scaled(size, times * 0.1);

export interface Size {
  readonly min: bigint;
  readonly max: bigint;
}

export const upTo = (max: bigint): Size => ({ min: 0n, max });

export const exactly = (size: number): Size => ({ min: BigInt(size), max: BigInt(size) });

export const ANY_SIZE = upTo(UNKNOWN);

export const either = (a: Size, b: Size): Size => ({ min: smaller(a.min, b.min), max: larger(a.max, b.max) });
