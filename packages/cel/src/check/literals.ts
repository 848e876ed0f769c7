// What Kubernetes refuses in literals, once an expression's types are right.
import { operandsOf, type Expr, type ExprOf } from "../ast.ts";
import { EvaluationError } from "../errors.ts";
import type { Issue } from "../issues.ts";
import { regexOf } from "../regex.ts";
import { fillClauses, refusal, takes, type Verb } from "../standard/format-clauses.ts";
import { formatType, isDynamic, runtimeName, sameType, type CelType } from "../types.ts";

function failureOf(attempt: () => unknown): EvaluationError | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
}

const textIn = (expr: Expr | undefined) =>
  expr?.kind === "literal" && typeof expr.value === "string" ? expr.value : undefined;

/** The expression, or the part of it, that a verb cannot print. */
function unprintable(verb: Verb, expr: Expr): Expr | undefined {
  if (!isDynamic(expr.type) && !takes(verb, runtimeName(expr.type))) return expr;
  return expr.kind === "list" || expr.kind === "map"
    ? operandsOf(expr)
        .map((part) => unprintable(verb, part))
        .find(Boolean)
    : undefined;
}

function* formatIssues({ at, args: [receiver, list] }: ExprOf<"call">): Iterable<Issue> {
  const template = textIn(receiver);
  if (template === undefined || list?.kind !== "list") return;
  const args = operandsOf(list);
  let [blamed, used] = [at, 0];
  const failure = failureOf(() =>
    fillClauses(template, args.length, ({ verb }) => {
      const culprit = unprintable(verb, args[used++] ?? list);
      if (!culprit) return "";
      blamed = culprit.at;
      throw refusal(verb, runtimeName(culprit.type));
    }),
  );
  if (failure) yield { at: blamed, message: failure.message };
  else if (used < args.length)
    yield { at, message: `too many arguments supplied to string.format (expected ${used}, got ${args.length})` };
}

function* argumentIssues(call: ExprOf<"call">): Iterable<Issue> {
  const { name, member, args, overloads } = call;
  if (name === "format") yield* formatIssues(call);
  // Upstream looks at the first argument in the parentheses, so in `matches(s, re)` it takes s for the pattern.
  const argument = args[member ? 1 : 0];
  const text = textIn(argument);
  if (!argument || text === undefined || !["matches", "duration", "timestamp"].includes(name)) return;
  if (failureOf(() => (name === "matches" ? regexOf(text) : overloads[0]?.run(text))))
    yield { at: argument.at, message: `invalid ${name} argument` };
}

function mixedTypes(members: readonly { readonly value: Expr; readonly optional?: boolean }[]): Issue[] {
  const typed = members.map(({ value: { at, type }, optional }) => ({
    at,
    type: optional && type.kind === "optional" ? type.value : type,
  }));
  const wanted: CelType | undefined = typed[0]?.type;
  if (!wanted) return [];
  return typed
    .filter(({ type }) => !sameType(type, wanted))
    .map(({ at, type }) => ({ at, message: `expected type '${formatType(wanted)}' but found '${formatType(type)}'` }));
}

/** Within a call of `format`, a list may mix types. */
export function* literalIssues(expr: Expr, mayMix = false): Iterable<Issue> {
  if (expr.kind === "call") yield* argumentIssues(expr);
  if (expr.kind === "list" && !mayMix) yield* mixedTypes(expr.items).slice(0, 1);
  if (expr.kind === "map" && !mayMix)
    yield* [...mixedTypes(expr.entries.map(({ key }) => ({ value: key }))), ...mixedTypes(expr.entries)];
  for (const operand of operandsOf(expr))
    yield* literalIssues(operand, mayMix || (expr.kind === "call" && expr.name === "format"));
}
