// Upstream checks what a macro expands to, so its messages speak of operators that the author never wrote.
import type { Expr, ParsedOf } from "../ast.ts";
import { formatType, isDynamic, types, type CelType } from "../types.ts";
import type { Checker, Scope } from "./checker.ts";

type Comprehension = ParsedOf<"comprehension">;

/** The types of the variables over a range. */
function variableTypes(
  checker: Checker,
  { at, macro, variables }: Comprehension,
  range: Expr,
): readonly [CelType, CelType?] {
  const type = checker.inference.resolve(range.type);
  if (macro === "optMap" || macro === "optFlatMap") {
    checker.resolve(at, "hasValue", true, [type]);
    return [checker.resolve(at, "value", true, [type]).type];
  }
  if (type.kind === "list") return variables.length === 1 ? [type.item] : [types.int, type.item];
  if (type.kind === "map") return [type.key, type.value];
  if ((isDynamic(type) || type.kind === "parameter") && checker.inference.fit([types.dyn], [type]))
    return [types.dyn, types.dyn];
  const error = checker.refuse(
    range.at,
    `expression of type '${formatType(type)}' cannot be range of a comprehension (must be list, map, or dynamic)`,
  );
  return [error, error];
}

/** What the macro gathers as it goes. */
function gatheredType(checker: Checker, { at, macro }: Comprehension, first: CelType, made: CelType): CelType {
  switch (macro) {
    case "all":
    case "exists":
      return types.bool;
    case "exists_one":
      return types.int;
    case "filter":
    case "map":
    case "transformList":
      return types.list(made);
    case "transformMap":
      return types.map(first, made);
    case "transformMapEntry": {
      const map = types.map(checker.inference.unknown(), checker.inference.unknown());
      return checker.inference.fit([made], [map]) ? map : checker.noOverload(at, "cel.@mapInsert", false, [map, made]);
    }
    case "optMap":
      return types.optional(made);
    case "optFlatMap":
      return checker.resolve(at, "_?_:_", false, [types.bool, made, types.optional(checker.inference.unknown())]).type;
  }
}

export function checkComprehension(checker: Checker, parsed: Comprehension, outer: Scope): Expr {
  const { at, macro, variables } = parsed;
  const range = checker.check(parsed.range, outer);
  const [first, second = types.error] = variableTypes(checker, parsed, range);
  const scope = new Map(outer).set(variables[0], first);
  if (variables[1]) scope.set(variables[1], second);
  const predicate = parsed.predicate && checker.check(parsed.predicate, scope);
  const transform = parsed.transform && checker.check(parsed.transform, scope);
  const gathered = checker.inference.resolve(gatheredType(checker, parsed, first, transform?.type ?? first));
  if (predicate && (macro === "all" || macro === "exists")) checker.expect(predicate, types.bool);
  else if (predicate) checker.resolve(at, "_?_:_", false, [predicate.type, gathered, gathered]);
  return { ...parsed, range, predicate, transform, type: macro === "exists_one" ? types.bool : gathered };
}
