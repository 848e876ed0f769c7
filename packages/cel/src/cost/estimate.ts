import type { Expr, ExprOf, Macro } from "../ast.ts";
import { sizeOf } from "../size.ts";
import { ANY_SIZE, either, exactly, larger, product, type Size, sum, upTo } from "./amounts.ts";
import { type Finding, Operand, sizeByType } from "./operand.ts";
import { priceOfCall } from "./prices.ts";
import { type Extent, toKey, toMember, toNowhere, Trail } from "./trail.ts";

interface Scope {
  readonly self: Extent;
  /** The variables of the macros around an expression. */
  readonly variables: ReadonlyMap<string, Trail>;
}

const NEW_LIST = 10n;
const NEW_MAP = 30n;

/** What the loop that a macro stands for costs, once and at each turn, and what it builds. */
const LOOPS: Partial<Record<Macro, { once: bigint; turn: bigint; builds?: "list" | "map" }>> = {
  all: { once: 1n, turn: 3n },
  exists: { once: 1n, turn: 4n },
  exists_one: { once: 2n, turn: 2n },
  map: { once: NEW_LIST + 1n, turn: NEW_LIST + 2n, builds: "list" },
  filter: { once: NEW_LIST + 1n, turn: NEW_LIST + 2n, builds: "list" },
  transformList: { once: NEW_LIST + 1n, turn: NEW_LIST + 2n, builds: "list" },
  transformMap: { once: NEW_MAP + 1n, turn: 3n, builds: "map" },
  transformMapEntry: { once: NEW_MAP + 1n, turn: 2n, builds: "map" },
};

const costOf = (operands: readonly (Operand | undefined)[]) => sum(operands.map((operand) => operand?.cost ?? 0n));

const largestOf = (operands: readonly Operand[]): Size =>
  operands.length === 0 ? exactly(0) : operands.map(({ size }) => size).reduce(either);

const within = (scope: Scope, variables: readonly (readonly [string, Trail])[]): Scope => ({
  self: scope.self,
  variables: new Map([...scope.variables, ...variables]),
});

function measured(expr: Expr, scope: Scope): Operand {
  const operand = price(expr, scope);
  operand.measure();
  return operand;
}

function priceCall({ name, member, args, overloads }: ExprOf<"call">, scope: Scope): Finding {
  // The receiver comes last, which tells when two trails share a step.
  const rest = args.slice(member ? 1 : 0).map((arg) => measured(arg, scope));
  const operands = [...args.slice(0, member ? 1 : 0).map((receiver) => measured(receiver, scope)), ...rest];
  const [first] = operands;
  if (name === "_[_]" && first && first.expr.type.kind !== "optional")
    return { cost: sum([costOf(operands), 1n]), size: first.memberSize, trail: first.trail.followedBy(toMember) };

  const call = priceOfCall(name, overloads, operands);
  if (name !== "_?_:_") return { ...call, cost: sum([call.cost, costOf(operands)]) };
  const dearerBranch = rest.slice(1).reduce((most, { cost }) => larger(most, cost), 0n);
  return { ...call, cost: sum([costOf([first]), dearerBranch]) };
}

/** `optMap` and `optFlatMap` ask their receiver whether it has a value, and then for the value. */
function priceOptionalMacro({ macro, range, variables, transform, type }: ExprOf<"comprehension">, scope: Scope) {
  const optional = price(range, scope);
  const mapped = transform && price(transform, within(scope, [[variables[0], Trail.none]]));
  const own = NEW_LIST + (macro === "optMap" ? 3n : 2n);
  return { cost: sum([own, costOf([optional, optional, mapped])]), size: sizeByType(type) ?? ANY_SIZE };
}

function priceMacro(expr: ExprOf<"comprehension">, scope: Scope): Finding {
  const loop = LOOPS[expr.macro];
  if (!loop) return priceOptionalMacro(expr, scope);
  const range = price(expr.range, scope);
  const isList = expr.range.type.kind === "list";
  const [first, second] = expr.variables;
  const firstStep = !isList ? toKey : second === undefined ? toMember : toNowhere;
  const inner = within(
    scope,
    expr.variables.map((name, place) => [name, range.trail.followedBy(place === 0 ? firstStep : toMember)]),
  );

  const predicate = expr.predicate && price(expr.predicate, inner);
  const itemType = expr.range.type.kind === "list" ? expr.range.type.item : expr.range.type;
  const kept: Expr = { kind: "identifier", name: first, at: expr.at, type: itemType };
  const made = expr.macro === "filter" ? kept : expr.transform;
  const transform = made && measured(made, inner);

  const turns = product(range.max, sum([loop.turn, costOf([predicate, transform])]));
  return {
    cost: sum([range.cost, loop.once, turns]),
    size: loop.builds && range.size,
    memberSize: loop.builds === "list" && transform ? upTo(transform.max) : undefined,
  };
}

function find(expr: Expr, scope: Scope): Finding {
  switch (expr.kind) {
    case "literal":
      return { cost: 0n, size: exactly(sizeOf(expr.value)) };
    case "identifier":
      return { cost: 1n, trail: scope.variables.get(expr.name) ?? Trail.none.followedBy(toNowhere) };
    case "has":
      return { cost: price(expr.operand, scope).cost };
    case "optionalSelect":
      return { cost: sum([price(expr.operand, scope).cost, 1n]) };
    case "select": {
      const { cost, trail } = price(expr.operand, scope);
      const own = ["object", "map", "parameter"].includes(expr.operand.type.kind) ? 1n : 0n;
      return { cost: sum([cost, own]), trail: trail.followedBy((extent) => extent.field(expr.field)) };
    }
    case "list": {
      const items = expr.items.map(({ value }) => measured(value, scope));
      return { cost: sum([NEW_LIST, costOf(items)]), size: exactly(items.length), memberSize: largestOf(items) };
    }
    case "map": {
      const keys = expr.entries.map(({ key }) => price(key, scope));
      const values = expr.entries.map(({ value }) => measured(value, scope));
      const cost = sum([NEW_MAP, costOf(keys), costOf(values)]);
      return { cost, size: exactly(values.length), memberSize: largestOf(values) };
    }
    case "call":
      return priceCall(expr, scope);
    case "comprehension":
      return priceMacro(expr, scope);
  }
}

const price = (expr: Expr, scope: Scope): Operand => new Operand(expr, find(expr, scope), scope.self);

/** The most that one evaluation can cost by Kubernetes' reckoning, or 2^64 - 1 if it finds no limit. */
export const estimateCost = (expr: Expr, self: Extent): bigint => price(expr, { self, variables: new Map() }).cost;
