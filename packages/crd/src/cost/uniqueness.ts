// Recognises a rule that says only "no two items of this list are alike", which a list type says for free.
import type { Expr } from "@orrery/cel";
import { unescapeName } from "../rules/property-names.ts";

/** Property names from `self` to the list, and those by which its items differ: none if they are compared whole. */
export interface Uniqueness {
  readonly list: readonly string[];
  readonly keys: readonly string[];
}

const argsOf = (expr: Expr | undefined, ...names: string[]): readonly Expr[] =>
  expr?.kind === "call" && names.includes(expr.name) ? expr.args : [];

const isNumber = (expr: Expr | undefined, value: bigint) => expr?.kind === "literal" && expr.value === value;

/** The terms of a chain of one operator. */
function termsOf(expr: Expr, operator: string): Expr[] {
  const args = argsOf(expr, operator);
  return args.length === 0 ? [expr] : args.flatMap((arg) => termsOf(arg, operator));
}

/** `x.a.b` as its names. */
function namesIn(expr: Expr | undefined): string[] | undefined {
  if (expr?.kind === "identifier") return [expr.name];
  if (expr?.kind !== "select" && expr?.kind !== "has") return undefined;
  const start = namesIn(expr.operand);
  return start && [...start, unescapeName(expr.field) ?? expr.field];
}

const isSame = (a: readonly string[] | undefined, b: readonly string[] | undefined) =>
  a !== undefined && JSON.stringify(a) === JSON.stringify(b);

function loopOf(expr: Expr | undefined, macro: string) {
  if (expr?.kind !== "comprehension" || expr.macro !== macro) return undefined;
  const [first, second] = expr.variables;
  return { ...expr, item: second ?? first, index: second === undefined ? undefined : first };
}

/** The fields of `x.a == y.a` and `y.b == x.b`, where "" stands for the items themselves. */
function comparedIn(terms: readonly Expr[], operator: string, x: string, y: string): string[] | undefined {
  const fields = terms.map((term) => {
    const [[a, ...inA] = [], [b, ...inB] = []] = argsOf(term, operator).map(namesIn);
    const isPair = x !== y && ((a === x && b === y) || (a === y && b === x));
    return isPair && isSame(inA, inB) && inA.length <= 1 ? inA.join("") : undefined;
  });
  return fields.length > 0 && fields.every((field) => field !== undefined) ? fields : undefined;
}

/** The list in `size(list) == 1`, `<= 1` or `< 2`. */
function singletonIn(expr: Expr): Expr | undefined {
  const [count, limit] = argsOf(expr, "_==_", "_<=_", "_<_");
  if (isNumber(count, 1n)) return argsOf(argsOf(expr, "_==_")[1], "size")[0];
  return isNumber(limit, argsOf(expr, "_<_").length > 0 ? 2n : 1n) ? argsOf(count, "size")[0] : undefined;
}

type Found = { readonly range: Expr; readonly fields: string[] | undefined } | undefined;

/** `l.exists_one(y, x.id == y.id)`, or `l.filter(y, x.id == y.id).size() == 1`. */
function matchesOnce(body: Expr, x: string): Found {
  const loop = loopOf(body, "exists_one") ?? loopOf(singletonIn(body), "filter");
  if (!loop?.predicate) return undefined;
  return { range: loop.range, fields: comparedIn(termsOf(loop.predicate, "_&&_"), "_==_", x, loop.item) };
}

/** `l.all(j, y, i == j || x.id != y.id)`, or `!l.exists(j, y, i != j && x.id == y.id)`. */
function differsFromOthers(body: Expr, x: string, i: string | undefined): Found {
  const all = loopOf(body, "all");
  const loop = all ?? loopOf(argsOf(body, "!_")[0], "exists");
  if (!loop?.predicate || i === undefined || loop.index === undefined) return undefined;
  const { index: j, item: y } = loop;
  const terms = termsOf(loop.predicate, all ? "_||_" : "_&&_");
  const skips = all ? ["_==_", "_<=_", "_>=_"] : ["_!=_", "_<_", "_>_"];
  const rest = terms.filter((term) => !skips.some((operator) => comparedIn([term], operator, i, j)));
  if (rest.length !== terms.length - 1) return undefined;
  return { range: loop.range, fields: comparedIn(rest, all ? "_!=_" : "_==_", x, y) };
}

/** `l.map(x, x.id)` as its list and field. Any other range is its own list. */
function projectionIn(range: Expr | undefined): { range: Expr | undefined; field?: string } {
  const loop = loopOf(range, "map");
  const [item, field, ...deeper] = namesIn(loop?.transform) ?? [];
  const isProjection = loop && !loop.predicate && item === loop.item && field !== undefined && deeper.length === 0;
  return isProjection ? { range: loop.range, field } : { range };
}

function byLoops(expr: Expr): Found {
  const outer = loopOf(expr, "all");
  if (!outer?.predicate) return undefined;
  const inner = matchesOnce(outer.predicate, outer.item) ?? differsFromOthers(outer.predicate, outer.item, outer.index);
  const [one, other] = [projectionIn(outer.range), projectionIn(inner?.range)];
  if (!isSame(namesIn(one.range), namesIn(other.range)) || one.field !== other.field) return undefined;
  if (one.field === undefined) return inner;
  return one.range && isSame(inner?.fields, [""]) ? { range: one.range, fields: [one.field] } : undefined;
}

/** `!has(self.list)`, for the list or for an object on the way to it. */
function isGuard(term: Expr, list: readonly string[]): boolean {
  const [test] = argsOf(term, "!_");
  const names = test?.kind === "has" ? namesIn(test) : undefined;
  return isSame(names, list.slice(0, names?.length));
}

export function uniquenessIn(rule: Expr): Uniqueness | undefined {
  const [condition, then, otherwise] = argsOf(rule, "_?_:_");
  const isConditional = condition?.kind === "has" && otherwise?.kind === "literal" && otherwise.value === true;
  const terms = termsOf(isConditional && then ? then : rule, "_||_");
  const last = terms.pop();
  const found = last && byLoops(last);
  const names = namesIn(found?.range);
  if (!found?.fields || names?.[0] !== "self" || !terms.every((term) => isGuard(term, names))) return undefined;
  if (isConditional && !isSame(namesIn(condition), names.slice(0, namesIn(condition)?.length))) return undefined;
  return { list: names.slice(1), keys: found.fields.includes("") ? [] : [...new Set(found.fields)] };
}
