import type { Expr, ExprOf, Parsed, ParsedOf } from "../ast.ts";
import type { Declarations } from "../declarations.ts";
import type { Issue } from "../issues.ts";
import type { Overload } from "../overload.ts";
import { formatType, isDynamic, sameType, types, type CelType } from "../types.ts";
import { typeNameOf } from "../values.ts";
import { checkComprehension } from "./comprehension.ts";
import { Inference, moreGeneral } from "./inference.ts";

export type Scope = ReadonlyMap<string, CelType>;

/** `a.b.c` as one name, which may be that of a type or a namespace. */
function dottedName(expr: Parsed): string | undefined {
  if (expr.kind === "identifier") return expr.name;
  const start = expr.kind === "select" ? dottedName(expr.operand) : undefined;
  return expr.kind === "select" && start ? `${start}.${expr.field}` : undefined;
}

/** Gives every node of one expression its type, and every call its overloads. */
export class Checker {
  readonly inference = new Inference();
  readonly #checked: { type: CelType }[] = [];

  constructor(
    private readonly declarations: Declarations,
    private readonly issues: Issue[],
  ) {}

  checkWhole(parsed: Parsed, scope: Scope): Expr {
    const expr = this.check(parsed, scope);
    // The item of `[]` may be learnt later in the expression, or never.
    for (const node of this.#checked) node.type = this.inference.resolve(node.type, types.dyn);
    return expr;
  }

  check(parsed: Parsed, scope: Scope): Expr {
    const expr = this.#typed(parsed, scope);
    this.#checked.push(expr);
    return expr;
  }

  refuse(at: number, message: string): CelType {
    this.issues.push({ at, message });
    return types.error;
  }

  expect({ at, type }: Expr, wanted: CelType): boolean {
    const fits = this.inference.fit([wanted], [type]);
    if (!fits) this.refuse(at, `expected type '${formatType(wanted)}' but found '${formatType(type)}'`);
    return fits;
  }

  /** The overloads of a function that take such arguments, and what they give. */
  resolve(
    at: number,
    name: string,
    member: boolean,
    args: readonly CelType[],
  ): { overloads: Overload[]; type: CelType } {
    const declared = this.declarations.functions.get(name);
    if (!declared) return { overloads: [], type: this.#undeclared(at, name) };
    const overloads: Overload[] = [];
    let type: CelType | undefined;
    for (const overload of declared) {
      const instantiate = this.inference.instantiation();
      if ((overload.member ?? false) !== member || !this.inference.fit(args, overload.parameters.map(instantiate)))
        continue;
      const result = this.inference.resolve(instantiate(overload.result));
      type = type && !sameType(type, result) ? types.dyn : result;
      overloads.push(overload);
    }
    return { overloads, type: type ?? this.noOverload(at, name, member, args) };
  }

  noOverload(at: number, name: string, member: boolean, args: readonly CelType[]): CelType {
    const spelled = args.map((arg) => formatType(this.inference.resolve(arg, types.dyn)));
    const signature = member ? `${spelled[0]}.(${spelled.slice(1).join(", ")})` : `(${spelled.join(", ")})`;
    return this.refuse(at, `found no matching overload for '${name}' applied to '${signature}'`);
  }

  #undeclared(at: number, name: string): CelType {
    return this.refuse(at, `undeclared reference to '${name}' (in container '')`);
  }

  #typed(parsed: Parsed, scope: Scope): Expr {
    switch (parsed.kind) {
      case "literal":
        return { ...parsed, type: this.declarations.types.get(typeNameOf(parsed.value)) ?? types.dyn };
      case "identifier":
        return (
          this.#named(parsed.at, parsed.name, scope) ?? { ...parsed, type: this.#undeclared(parsed.at, parsed.name) }
        );
      case "select":
      case "optionalSelect":
      case "has":
        return this.#named(parsed.at, dottedName(parsed), scope) ?? this.#selection(parsed, scope);
      case "list": {
        const items = parsed.items.map(({ value, optional }) => ({ value: this.check(value, scope), optional }));
        return { ...parsed, items, type: types.list(this.#common(items.map((item) => this.#entryType(item)))) };
      }
      case "map": {
        const entries = parsed.entries.map(({ key, value, optional }) => ({
          key: this.check(key, scope),
          value: this.check(value, scope),
          optional,
        }));
        const type = types.map(
          this.#common(entries.map(({ key }) => key.type)),
          this.#common(entries.map((entry) => this.#entryType(entry))),
        );
        return { ...parsed, entries, type };
      }
      case "call":
        return this.#call(parsed, scope);
      case "comprehension":
        return checkComprehension(this, parsed, scope);
    }
  }

  #named(at: number, name: string | undefined, scope: Scope): Expr | undefined {
    if (name === undefined) return undefined;
    const named = this.declarations.types.get(name);
    const type = scope.get(name) ?? (named && types.type(named));
    return type && { kind: "identifier", at, name, type };
  }

  #selection(parsed: ParsedOf<"select" | "optionalSelect" | "has">, scope: Scope): Expr {
    const operand = this.check(parsed.operand, scope);
    const from = this.inference.resolve(operand.type);
    const field = this.#fieldType(from.kind === "optional" ? from.value : from, parsed);
    const isOptional = from.kind === "optional" || parsed.kind === "optionalSelect";
    return {
      ...parsed,
      operand,
      type: parsed.kind === "has" ? types.bool : isOptional ? types.optional(field) : field,
    };
  }

  #fieldType(from: CelType, { at, field }: { at: number; field: string }): CelType {
    if (from.kind === "map") return from.value;
    if (from.kind === "object") return from.field(field) ?? this.refuse(at, `undefined field '${field}'`);
    if (from.kind === "parameter") this.inference.fit([types.dyn], [from]);
    else if (!isDynamic(from)) this.refuse(at, `type '${formatType(from)}' does not support field selection`);
    return types.dyn;
  }

  #entryType({ value, optional }: ExprOf<"list">["items"][number]): CelType {
    if (!optional || isDynamic(value.type)) return value.type;
    if (value.type.kind === "optional") return value.type.value;
    this.expect(value, types.optional(value.type));
    return value.type;
  }

  #common([first = this.inference.unknown(), ...rest]: readonly CelType[]): CelType {
    return this.inference.resolve(
      rest.reduce(
        (common, type) => (this.inference.fit([common], [type]) ? moreGeneral(common, type) : types.dyn),
        first,
      ),
    );
  }

  #call(parsed: ParsedOf<"call">, scope: Scope): Expr {
    const [receiver, ...rest] = parsed.args;
    const namespaced = parsed.member && receiver ? `${dottedName(receiver)}.${parsed.name}` : "";
    if (this.declarations.functions.has(namespaced))
      return this.#call({ ...parsed, name: namespaced, member: false, args: rest }, scope);
    const { at, name, member } = parsed;
    const args = parsed.args.map((arg) => this.check(arg, scope));
    const isLogical = name === "_&&_" || name === "_||_";
    if (isLogical && args.map((arg) => this.expect(arg, types.bool)).includes(false))
      return { ...parsed, args, overloads: [], type: types.error };
    return {
      ...parsed,
      args,
      ...this.resolve(
        at,
        name,
        member,
        args.map(({ type }) => type),
      ),
    };
  }
}
