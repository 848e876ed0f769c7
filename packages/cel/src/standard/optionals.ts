import { equals } from "../compare.ts";
import { exert } from "../effort.ts";
import { EvaluationError, noSuchOverload } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { sizeOf } from "../size.ts";
import { types } from "../types.ts";
import { CelList, Duration, listOf, Optional, type Value } from "../values.ts";
import { findMember } from "./collections.ts";
import { A, B, func, method } from "./declare.ts";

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
  func("optional.of", "optional_of", [A], optional, (value) => new Optional(value)),
  func(
    "optional.ofNonZeroValue",
    "optional_ofNonZeroValue",
    [A],
    optional,
    (value) => new Optional(isZero(value) ? undefined : value),
  ),
  func("optional.none", "optional_none", [], optional, () => Optional.none),
  func("optional.unwrap", "optional_unwrap", [types.list(optional)], list, unwrap),
  method("unwrapOpt", "optional_unwrapOpt", [types.list(optional)], list, unwrap),
  method("value", "optional_value", [optional], A, valueOf),
  method("hasValue", "optional_hasValue", [optional], bool, (value: Optional) => value.content !== undefined),
  // The evaluator does not call these two, as it may leave the alternative out.
  method("or", "optional_or_optional", [optional, optional], optional, (a: Optional, b: Optional) =>
    a.content === undefined ? b : a,
  ),
  method("orValue", "optional_orValue_value", [optional, A], A, (a: Optional, b: Value) =>
    a.content === undefined ? b : a.content,
  ),
  method("first", "list_first", [list], optional, (items: CelList) => optionalMember(items, 0n)),
  method("last", "list_last", [list], optional, (items: CelList) => optionalMember(items, items.size - 1)),
  func("_[?_]", "list_optindex_optional_int", [list, int], optional, optionalMember),
  func("_[?_]", "optional_list_optindex_optional_int", [types.optional(list), int], optional, optionalMember),
  func("_[?_]", "map_optindex_optional_value", [map, A], types.optional(B), optionalMember),
  func("_[?_]", "optional_map_optindex_optional_value", [types.optional(map), A], types.optional(B), optionalMember),
  func("_[_]", "optional_list_index_int", [types.optional(list), int], optional, optionalMember),
  func("_[_]", "optional_map_index_value", [types.optional(map), A], types.optional(B), optionalMember),
];
