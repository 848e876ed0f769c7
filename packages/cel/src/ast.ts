import type { Overload } from "./overload.ts";
import type { CelType } from "./types.ts";
import type { Value } from "./values.ts";

export type Macro =
  | "all"
  | "exists"
  | "exists_one"
  | "map"
  | "filter"
  | "transformList"
  | "transformMap"
  | "transformMapEntry"
  | "optMap"
  | "optFlatMap";

/** An expression. Checking adds `Typed` to every node and `Resolved` to every call. */
type Node<Typed, Resolved> = Typed & {
  /** The offset in the source that a message about it points to: an operator, a dot, a call's parenthesis. */
  readonly at: number;
} & (
    | { readonly kind: "literal"; readonly value: Value }
    /** A variable, or the name of a type. */
    | { readonly kind: "identifier"; readonly name: string }
    /** `x.f`, `x.?f` and `has(x.f)`. */
    | {
        readonly kind: "select" | "optionalSelect" | "has";
        readonly operand: Node<Typed, Resolved>;
        readonly field: string;
      }
    | {
        readonly kind: "list";
        readonly items: readonly { readonly value: Node<Typed, Resolved>; readonly optional: boolean }[];
      }
    | {
        readonly kind: "map";
        readonly entries: readonly {
          readonly key: Node<Typed, Resolved>;
          readonly value: Node<Typed, Resolved>;
          readonly optional: boolean;
        }[];
      }
    /** Functions, methods and all operators, `_&&_`, `_?_:_`, `_[_]` and `_[?_]` included. A receiver is `args[0]`. */
    | ({
        readonly kind: "call";
        readonly name: string;
        readonly member: boolean;
        readonly args: readonly Node<Typed, Resolved>[];
      } & Resolved)
    /** `range.macro(variables, predicate, transform)`. `existsOne` is spelled `exists_one` here. */
    | {
        readonly kind: "comprehension";
        readonly macro: Macro;
        readonly range: Node<Typed, Resolved>;
        readonly variables: readonly [string] | readonly [string, string];
        readonly predicate?: Node<Typed, Resolved>;
        readonly transform?: Node<Typed, Resolved>;
      }
  );

export type Parsed = Node<unknown, unknown>;

/** A checked expression. A call has every overload that its arguments' types leave open. */
export type Expr = Node<{ readonly type: CelType }, { readonly overloads: readonly Overload[] }>;

export type ExprOf<Kind extends Expr["kind"]> = Expr & { readonly kind: Kind };
export type ParsedOf<Kind extends Parsed["kind"]> = Parsed & { readonly kind: Kind };

export function operandsOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "literal":
    case "identifier":
      return [];
    case "list":
      return expr.items.map(({ value }) => value);
    case "map":
      return expr.entries.flatMap(({ key, value }) => [key, value]);
    case "call":
      return expr.args;
    case "comprehension":
      return [expr.range, expr.predicate, expr.transform].filter((part) => part !== undefined);
    default:
      return [expr.operand];
  }
}
