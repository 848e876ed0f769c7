import { equals } from "../compare.ts";
import { A, B, func, method } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError, noSuchOverload } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { sizeOf } from "../size.ts";
import { types } from "../types.ts";
import { CelList, Duration, listOf, Optional, type Value } from "../values.ts";
import { findMember } from "./collections.ts";

const { bool, int } = types;
const [list, map, optional] = [types.list(A), types.map(A, B), types.optional(A)];

/** `x.?f` and `x[?k]`, and any selection from an optional. */
export function optionalMember(container: Value, key: Value): Optional {
  const content = container instanceof Optional ? container.content : container;
  return new Optional(content === undefined ? undefined : findMember(content, key));
}

export function contentOf(value: Value): Value | undefined {
  if (!(value instanceof Optional)) throw noSuchOverload();
  return value.content;
}

function valueOf({ content }: Optional): Value {
  if (content === undefined) throw new EvaluationError("optional.none() dereference");
  return content;
}

const isZero = (value: Value) =>
  sizeOf(value) === 0 || [null, false, 0n, new Duration(0n)].some((zero) => equals(zero, value));

function unwrap(items: CelList): CelList {
  exert(items.size);
  return listOf([...items].map(contentOf).filter((content) => content !== undefined));
}

export const optionals: readonly Overload[] = [
  func("optional.of", [[A], optional], (value: Value) => new Optional(value)),
  func("optional.ofNonZeroValue", [[A], optional], (value: Value) => new Optional(isZero(value) ? undefined : value)),
  func("optional.none", [[], optional], () => Optional.none),
  func("optional.unwrap", [[types.list(optional)], list], unwrap),
  method("unwrapOpt", [[types.list(optional)], list], unwrap),
  method("value", [[optional], A], valueOf),
  method("hasValue", [[optional], bool], (value: Optional) => value.content !== undefined),
  // The evaluator does not call these two, as it may leave the alternative out.
  method("or", [[optional, optional], optional], (a: Optional, b: Optional) => (a.content === undefined ? b : a)),
  method("orValue", [[optional, A], A], (a: Optional, b: Value) => (a.content === undefined ? b : a.content)),
  method("first", [[list], optional], (items: CelList) => optionalMember(items, 0n)),
  method("last", [[list], optional], (items: CelList) => optionalMember(items, items.size - 1)),
  func("_[?_]", [[list, int], optional], optionalMember),
  func("_[?_]", [[types.optional(list), int], optional], optionalMember),
  func("_[?_]", [[map, A], types.optional(B)], optionalMember),
  func("_[?_]", [[types.optional(map), A], types.optional(B)], optionalMember),
  func("_[_]", [[types.optional(list), int], optional], optionalMember),
  func("_[_]", [[types.optional(map), A], types.optional(B)], optionalMember),
];
