import { goFloat } from "@orrery/model";
import { equals } from "../compare.ts";
import { A, B, func, method } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { sizeOf } from "../size.ts";
import { types } from "../types.ts";
import { CelList, CelMap, typeNameOf, Uint, type Value } from "../values.ts";

const { bool, int, string, bytes } = types;
const [list, map] = [types.list(A), types.map(A, B)];

/** Joining lists costs 1 whatever their sizes, so it must not copy them. */
class JoinedList extends CelList {
  readonly size: number;

  constructor(
    private readonly head: CelList,
    private readonly tail: CelList,
  ) {
    super();
    this.size = head.size + tail.size;
    if (!Number.isSafeInteger(this.size)) throw new EvaluationError("integer overflow");
  }

  get(index: number): Value {
    exert(1);
    return index < this.head.size ? this.head.get(index) : this.tail.get(index - this.head.size);
  }
}

function concat(a: CelList, b: CelList): CelList {
  if (!a.concat) return a.size === 0 ? b : new JoinedList(a, b);
  exert(a.size + b.size);
  return a.concat(b);
}

function includes(item: Value, items: CelList): boolean {
  for (let index = 0; index < items.size; index++) if (equals(item, items.get(index))) return true;
  return false;
}

export function describeKey(key: Value): string {
  if (key instanceof Uint) return String(key.unsigned);
  if (typeof key === "number") return goFloat(key, 21);
  return typeof key === "object" ? typeNameOf(key) : String(key);
}

function positionOf(index: Value): number {
  if (typeof index === "bigint") return Number(index);
  if (index instanceof Uint) return Number(index.unsigned);
  if (typeof index !== "number") throw new EvaluationError(`unsupported index type '${typeNameOf(index)}' in list`);
  if (!Number.isInteger(index)) throw new EvaluationError(`unsupported index value ${describeKey(index)} in list`);
  return index;
}

/** An item, a map's value or a field, if there is one. */
export function findMember(container: Value, key: Value): Value | undefined {
  if (container instanceof CelMap) return container.get(key);
  if (!(container instanceof CelList)) return undefined;
  const position = positionOf(key);
  return position >= 0 && position < container.size ? container.get(position) : undefined;
}

export function memberOf(container: Value, key: Value): Value {
  const member = findMember(container, key);
  if (member !== undefined) return member;
  throw new EvaluationError(
    `${container instanceof CelList ? "index out of bounds" : "no such key"}: ${describeKey(key)}`,
  );
}

const size = (value: Value) => BigInt(sizeOf(value));

export const collections: readonly Overload[] = [
  func("_+_", [[list, list], list], concat),
  func("_[_]", [[list, int], A], memberOf),
  func("_[_]", [[map, A], B], memberOf),
  func("@in", [[A, list], bool], includes, ([, items = null]) => sizeOf(items)),
  func("@in", [[A, map], bool], (key: Value, entries: CelMap) => entries.get(key) !== undefined),
  ...[string, bytes, list, map].flatMap((type) => [
    func("size", [[type], int], size),
    method("size", [[type], int], size),
  ]),
];
