import type { Overload } from "../overload.ts";
import { type CelType, formatType } from "../types.ts";
import { either, larger, product, scaled, type Size, smaller, sum, traversal, UNKNOWN, upTo } from "./amounts.ts";
import type { Finding, Operand } from "./operand.ts";

/** A receiver is the first operand. A call with fewer than three repeats its last. */
type Operands = readonly [Operand, Operand, Operand];

/** What a call costs beside its operands. Undefined is the flat price of 1. */
type Price = (operands: Operands, overload: Overload) => Finding | undefined;

const isText = (type: CelType | undefined) => type?.kind === "string" || type?.kind === "bytes";

const ofBoth = (a: Size | undefined, b: Size | undefined) => a && b && either(a, b);

const reading: Price = ([text]) => ({ cost: traversal(text.max) });

const rewriting: Price = ([text]) => ({ cost: traversal(text.max), size: text.size });

const comparing: Price = ([a, b]) => ({ cost: traversal(smaller(a.max, b.max)) });

const matching = (text: Operand, pattern: Operand) =>
  product(traversal(sum([text.max, 1n])), scaled(pattern.max, 0.25));

const LONGEST_FORMAT = 64n;

const equating: Price = (operands, overload) => {
  const [a, b] = operands;
  const { type } = a.expr;
  if (type.kind !== "opaque" || formatType(b.expr.type) !== type.name) return comparing(operands, overload);
  if (type.name === "kubernetes.URL") return { cost: traversal(b.measure()?.max ?? 1n) };
  return type.name === "kubernetes.NamedFormat" ? { cost: traversal(LONGEST_FORMAT) } : undefined;
};

const adding: Price = ([a, b], { result }) => {
  if (result.kind !== "list" && !isText(result)) return undefined;
  const size = { min: sum([a.size.min, b.size.min]), max: sum([a.max, b.max]) };
  return { cost: isText(result) ? traversal(size.max) : 1n, size, memberSize: ofBoth(a.memberSize, b.memberSize) };
};

const scanning: Price = ([whole]) => {
  const { type } = whole.expr;
  if (type.kind !== "list") return { cost: traversal(whole.max) };
  return { cost: product(whole.max, isText(type.item) ? sum([1n, traversal(whole.itemMax)]) : 1n) };
};

function longestReplaced([text, old, fresh]: Operands): bigint {
  if (old.size.min === 0n) return sum([text.max, product(sum([text.max, 1n]), fresh.max)]);
  if (fresh.max <= old.size.min) return text.max;
  return product(smaller(BigInt(Math.ceil(Number(text.max) / Number(old.size.min))), UNKNOWN), fresh.max);
}

const splitting: Price = ([text, , { expr: limit }]) => ({
  cost: traversal(text.max, 2),
  size: upTo(limit.kind === "literal" && typeof limit.value === "bigint" ? BigInt.asUintN(64, limit.value) : text.max),
});

const joining: Price = ([list, separator], { parameters }) => {
  const items = list.expr.type.kind === "list" ? product(list.max, list.itemMax) : 0n;
  const length = sum([items, parameters.length > 1 ? product(larger(list.max - 1n, 0n), separator.max) : 0n]);
  return { cost: traversal(length), size: upTo(length) };
};

const containing =
  (base: bigint): Price =>
  ([, inner], { parameters }) => ({ cost: base + (isText(parameters[1]) ? traversal(inner.max) : 0n) });

const pairing =
  (passes: number): Price =>
  ([a, b]) => ({ cost: sum([1n, scaled(product(a.max, b.max), passes)]) });

/** For a function of which only the overloads that take a string or bytes have a price. */
const onText =
  (price: Price): Price =>
  (operands, overload) =>
    isText(overload.parameters[0]) ? price(operands, overload) : undefined;

const TABLE: readonly (readonly [functions: string, price: Price])[] = [
  ["_&&_ _||_", () => ({ cost: 0n })],
  ["_?_:_", ([, a, b]) => ({ cost: 0n, size: either(a.size, b.size), memberSize: ofBoth(a.memberSize, b.memberSize) })],
  ["_==_", equating],
  ["_!=_", comparing],
  ["_<_ _<=_ _>_ _>=_", onText(comparing)],
  ["_+_", adding],
  ["@in", ([, all], { parameters }) => (parameters[1]?.kind === "list" ? { cost: scaled(all.max, 1) } : undefined)],
  ["dyn", ([value]) => ({ cost: 1n, size: value.measure(), memberSize: value.memberSize })],
  [
    "string",
    ([bytes], { parameters }) =>
      parameters[0]?.kind === "bytes" ? { cost: traversal(bytes.max), size: upTo(bytes.max) } : undefined,
  ],
  // This size and the next wrap around upstream, where all others stop at the top.
  [
    "bytes",
    ([text], { parameters }) =>
      parameters[0]?.kind === "string"
        ? { cost: traversal(text.max), size: upTo(BigInt.asUintN(64, 4n * text.max)) }
        : undefined,
  ],
  ["strings.quote", ([text]) => ({ cost: traversal(text.max), size: upTo(BigInt.asUintN(64, 2n * text.max + 2n)) })],
  ["startsWith endsWith", ([, part]) => ({ cost: traversal(part.max) })],
  ["contains", ([text, part]) => ({ cost: product(traversal(text.max), traversal(part.max)) })],
  ["matches", ([text, pattern], { member }) => (member ? { cost: matching(text, pattern) } : undefined)],
  ["find findAll", ([text, pattern]) => ({ cost: matching(text, pattern), size: upTo(text.max) })],
  ["lowerAscii upperAscii trim substring url", rewriting],
  ["format quantity isQuantity semver isSemver ip isIP cidr isCIDR", onText(reading)],
  ["ip.isCanonical", ([text]) => ({ cost: traversal(text.max, 2) })],
  ["replace", (operands) => ({ cost: traversal(operands[0].max, 2), size: upTo(longestReplaced(operands)) })],
  ["split", splitting],
  ["join", joining],
  ["isSorted sum min max indexOf lastIndexOf", scanning],
  ["sets.contains sets.intersects", pairing(1)],
  ["sets.equivalent", pairing(2)],
  ["containsIP", containing(4n)],
  ["containsCIDR", containing(7n)],
  ["validate", ([, text]) => ({ cost: scaled(traversal(text.max), 32) })],
];

const PRICES = new Map(TABLE.flatMap(([names, price]) => names.split(" ").map((name) => [name, price] as const)));

/** The price of a call beside its operands. Of the overloads that the types leave open, the dearest counts. */
export function priceOfCall(name: string, overloads: readonly Overload[], operands: readonly Operand[]): Finding {
  const price = PRICES.get(name);
  const [first, second = first, third = second] = operands;
  if (!price || !first || !second || !third) return { cost: 1n };
  return overloads
    .map((overload) => price([first, second, third], overload) ?? { cost: 1n })
    .reduce(
      (a, b) => ({
        cost: larger(a.cost, b.cost),
        size: ofBoth(a.size, b.size) ?? a.size ?? b.size,
        memberSize: a.memberSize ?? b.memberSize,
      }),
      { cost: 0n },
    );
}
