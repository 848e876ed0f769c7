// The charges are those of the accumulator's reads and updates in what upstream expands each macro to.
import type { ExprOf } from "../ast.ts";
import { EvaluationError } from "../errors.ts";
import { describeKey } from "../standard/collections.ts";
import { contentOf } from "../standard/optionals.ts";
import { CelList, CelMap, EntryMap, listOf, Optional, typeNameOf, type Value } from "../values.ts";
import { asBool } from "./call.ts";
import { attempt, constant, type Frame, type Planner, type Step } from "./frame.ts";

/** Binds the variables to each member of the range in turn, for as long as `visit` gives true. */
type Loop = (frame: Frame, visit: () => boolean) => void;

/** The message shows the Go type that holds the value, such as `types.String`. */
const goTypeOf = (value: Value) =>
  `types.${typeNameOf(value)
    .replaceAll(/^.*\.|_type$/g, "")
    .replace(/^./, (initial) => initial.toUpperCase())}`;

function loopOver(range: Step, slot: number, isPair: boolean): Loop {
  return (frame, visit) => {
    const members = range(frame);
    const { locals } = frame;
    if (members instanceof CelList) {
      for (let index = 0; index < members.size; index++) {
        if (isPair) locals[slot] = BigInt(index);
        locals[isPair ? slot + 1 : slot] = members.get(index);
        if (!visit()) return;
      }
    } else if (members instanceof CelMap) {
      for (const key of members.keys()) {
        locals[slot] = key;
        if (isPair) locals[slot + 1] = members.get(key) ?? null;
        if (!visit()) return;
      }
    } else throw new EvaluationError(`got '${goTypeOf(members)}', expected iterable type`);
  };
}

/** `all` and `exists`, which join their predicate's values as `&&` and `||` do. */
const quantifier =
  (decisive: boolean, loop: Loop, predicate: Step): Step =>
  (frame) => {
    let verdict: Value | EvaluationError = !decisive;
    loop(frame, () => {
      frame.charge(decisive ? 3 : 2);
      if (verdict === decisive) return false;
      frame.charge(1);
      const outcome = attempt(predicate, frame);
      if (outcome === decisive || verdict === !decisive) verdict = outcome;
      return true;
    });
    frame.charge(1);
    return asBool(verdict);
  };

function insert(map: EntryMap, key: Value, value: Value): void {
  if (map.get(key) !== undefined) throw new EvaluationError(`insert failed: key ${describeKey(key)} already exists`);
  map.set(key, value);
}

function insertAll(map: EntryMap, entries: Value): void {
  if (!(entries instanceof CelMap))
    throw new EvaluationError(`no such overload: cel.@mapInsert(map, ${typeNameOf(entries)})`);
  for (const key of entries.keys()) insert(map, key, entries.get(key) ?? null);
}

export function planComprehension(expr: ExprOf<"comprehension">, outer: Planner): Step {
  const { macro, variables } = expr;
  const [slot, inner] = [outer.depth, outer.within(variables)];
  const range = outer.plan(expr.range);
  const loop = loopOver(range, slot, variables.length === 2);
  const variable: Step = (frame) => {
    frame.charge(1);
    return frame.locals[slot] ?? null;
  };
  const predicate = expr.predicate ? inner.plan(expr.predicate) : constant(true);
  const transform = expr.transform ? inner.plan(expr.transform) : variable;
  const forEachMatch = (frame: Frame, cost: number, gather: () => unknown) => {
    loop(frame, () => {
      const isMatch = asBool(predicate(frame));
      frame.charge(isMatch ? cost : 0);
      if (isMatch) gather();
      return true;
    });
    frame.charge(1);
  };

  switch (macro) {
    case "all":
    case "exists":
      return quantifier(macro === "exists", loop, predicate);
    case "exists_one":
      return (frame) => {
        let count = 0;
        forEachMatch(frame, 2, () => count++);
        frame.charge(1);
        return count === 1;
      };
    case "filter":
    case "map":
    case "transformList":
      return (frame) => {
        const items: Value[] = [];
        forEachMatch(frame, 12, () => items.push(transform(frame)));
        return listOf(items);
      };
    case "transformMap":
    case "transformMapEntry":
      return (frame) => {
        const map = new EntryMap();
        forEachMatch(frame, 2, () =>
          macro === "transformMap" ? insert(map, variable(frame), transform(frame)) : insertAll(map, transform(frame)),
        );
        return map;
      };
    case "optMap":
    case "optFlatMap":
      return (frame) => {
        const before = frame.cost;
        const content = contentOf(range(frame));
        // The expansion computes the optional once to test it, and again to read it.
        frame.charge(content === undefined ? 2 : frame.cost - before + (macro === "optMap" ? 3 : 2));
        if (content === undefined) return Optional.none;
        frame.locals[slot] = content;
        return macro === "optMap" ? new Optional(transform(frame)) : transform(frame);
      };
  }
}
