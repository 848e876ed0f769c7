import { type Expr, type ExprOf, operandsOf, Uint, type Value } from "@orrery/cel";

const isOperator = (expr: Expr): boolean => expr.kind === "call" && /^(?:@in|[!-]_|_[^[]+_)$/.test(expr.name);

const operand = (expr: Expr): string => (isOperator(expr) ? `(${unparse(expr)})` : unparse(expr));

const mark = (isOptional: boolean): string => (isOptional ? "?" : "");

function literal(value: Value): string {
  if (value instanceof Uint) return `${value.unsigned}u`;
  if (value instanceof Uint8Array) return `b"${Buffer.from(value).toString("hex").replaceAll(/../g, "\\x$&")}"`;
  if (typeof value === "number") return String(value).replace(/^-?\d+$/, "$&.0");
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}

function call(expr: ExprOf<"call">): string {
  const { name, member, args } = expr;
  if (name === "@in") return args.map(operand).join(" in ");
  if (name.startsWith("_[") || isOperator(expr)) {
    // An operator's name is its shape, with an underscore for each operand.
    const shape = args.length === 1 || name.startsWith("_[") ? name : name.replaceAll(/[^_]+/g, " $& ");
    const operands = args.map(operand);
    return shape.replaceAll("_", () => operands.shift() ?? "");
  }
  const [receiver, ...rest] = args;
  return member && receiver
    ? `${operand(receiver)}.${name}(${rest.map(unparse).join(", ")})`
    : `${name}(${args.map(unparse).join(", ")})`;
}

/** The text of a part of an expression. */
export function unparse(expr: Expr): string {
  switch (expr.kind) {
    case "literal":
      return literal(expr.value);
    case "identifier":
      return expr.name;
    case "select":
    case "optionalSelect":
      return `${operand(expr.operand)}.${mark(expr.kind !== "select")}${expr.field}`;
    case "has":
      return `has(${operand(expr.operand)}.${expr.field})`;
    case "list":
      return `[${expr.items.map(({ value, optional }) => mark(optional) + unparse(value)).join(", ")}]`;
    case "map":
      return `{${expr.entries.map(({ key, value, optional }) => `${mark(optional)}${operand(key)}: ${unparse(value)}`).join(", ")}}`;
    case "call":
      return call(expr);
    case "comprehension":
      return `${operand(expr.range)}.${expr.macro}(${[...expr.variables, ...operandsOf(expr).slice(1).map(unparse)].join(", ")})`;
  }
}
