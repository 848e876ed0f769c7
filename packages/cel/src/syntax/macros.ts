import type { Macro, Parsed, ParsedOf } from "../ast.ts";
import { FatalIssue } from "../issues.ts";

type Form = readonly [macro: Macro, variables: 1 | 2, ...parts: ("predicate" | "transform")[]];

/** By name and number of arguments. */
const FORMS: Readonly<Record<string, Form>> = {
  "all/2": ["all", 1, "predicate"],
  "all/3": ["all", 2, "predicate"],
  "exists/2": ["exists", 1, "predicate"],
  "exists/3": ["exists", 2, "predicate"],
  "exists_one/2": ["exists_one", 1, "predicate"],
  "exists_one/3": ["exists_one", 2, "predicate"],
  "existsOne/3": ["exists_one", 2, "predicate"],
  "filter/2": ["filter", 1, "predicate"],
  "map/2": ["map", 1, "transform"],
  "map/3": ["map", 1, "predicate", "transform"],
  "transformList/3": ["transformList", 2, "transform"],
  "transformList/4": ["transformList", 2, "predicate", "transform"],
  "transformMap/3": ["transformMap", 2, "transform"],
  "transformMap/4": ["transformMap", 2, "predicate", "transform"],
  "transformMapEntry/3": ["transformMapEntry", 2, "transform"],
  "transformMapEntry/4": ["transformMapEntry", 2, "predicate", "transform"],
  "optMap/2": ["optMap", 1, "transform"],
  "optFlatMap/2": ["optFlatMap", 1, "transform"],
};

function variableIn(argument: Parsed, [macro, count]: Form): string {
  if (argument.kind === "identifier") return argument.name;
  if (macro.startsWith("opt"))
    throw new FatalIssue(argument.at, `${macro}() variable name must be a simple identifier`);
  const isTransform = count === 1 && (macro === "map" || macro === "filter");
  throw new FatalIssue(argument.at, isTransform ? "argument is not an identifier" : "argument must be a simple name");
}

/** The macro that a call spells, or else the call. */
export function recognizeMacro(call: ParsedOf<"call">): Parsed {
  const {
    at,
    name,
    member,
    args: [receiver, ...args],
  } = call;
  if (receiver && !member && name === "has" && args.length === 0) {
    if (receiver.kind !== "select") throw new FatalIssue(receiver.at, "invalid argument to has() macro");
    return { ...receiver, kind: "has", at };
  }
  const form = FORMS[`${name}/${args.length}`];
  const [first, second] = args;
  if (!member || !form || !receiver || !first || !second) return call;
  const [macro, count, ...parts] = form;
  const variables =
    count === 1 ? ([variableIn(first, form)] as const) : ([variableIn(first, form), variableIn(second, form)] as const);
  if (variables[0] === variables[1]) throw new FatalIssue(second.at, `duplicate variable name: ${variables[0]}`);
  const bodies = Object.fromEntries(parts.map((part, index) => [part, args[count + index]]));
  return { kind: "comprehension", at, macro, range: receiver, variables, ...bodies };
}
