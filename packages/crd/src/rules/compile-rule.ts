import { compile, kubernetesLibraries, types, type Environment, type Program } from "@orrery/cel";
import type { JsonSchema, ValidationRule } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { typeOf } from "./schema-types.ts";

/** A blank rule has neither a program nor an error, and a rule that fails leaves its message uncompiled. */
export interface RulePrograms {
  readonly program?: Program;
  readonly error?: string;
  readonly messageProgram?: Program;
  readonly messageError?: string;
}

const RULE = {
  result: "bool",
  check: "compilation failed",
  plan: "program instantiation failed",
  mistyped: "cel expression must evaluate to a bool",
};

const MESSAGE = {
  result: "string",
  check: "messageExpression compilation failed",
  plan: "messageExpression instantiation failed",
  mistyped: "messageExpression must evaluate to a string",
};

function compileAs(role: typeof RULE, source: string, environment: Environment): RulePrograms {
  const compiled = compile(source, environment);
  if (!compiled.ok && compiled.stage === "check") return { error: `${role.check}: ${compiled.error}` };
  if ((compiled.ok ? compiled.program : compiled).type.kind !== role.result) return { error: role.mistyped };
  return compiled.ok ? { program: compiled.program } : { error: `${role.plan}: ${compiled.error}` };
}

function compileBoth({ rule, messageExpression, optionalOldSelf }: ValidationRule, node: JsonSchema): RulePrograms {
  if (!rule?.trim()) return {};
  const self = typeOf(node);
  const variables = { self, oldSelf: optionalOldSelf ? types.optional(self) : self };
  const environment = { variables, functions: kubernetesLibraries };
  const compiled = compileAs(RULE, rule, environment);
  if (!compiled.program || !messageExpression) return compiled;
  const message = compileAs(MESSAGE, messageExpression, environment);
  return { ...compiled, messageProgram: message.program, messageError: message.error };
}

const compiledOn = perSchema(() => new WeakMap<ValidationRule, RulePrograms>());

/** `node` is the schema of `self`, as rules see it. */
export function compileRule(rule: ValidationRule, node: JsonSchema): RulePrograms {
  const known = compiledOn(node);
  let programs = known.get(rule);
  if (!programs) known.set(rule, (programs = compileBoth(rule, node)));
  return programs;
}

/** A transition rule compares a value with its predecessor. */
export const isTransition = ({ program }: RulePrograms): boolean => program?.uses.has("oldSelf") ?? false;
