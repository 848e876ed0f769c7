import { amounts, estimateCost, type Program } from "@orrery/cel";
import { MAX_REQUEST_BYTES } from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import type { CompiledRule } from "../rules/compiled-rules.ts";
import { asWritten, type BoundKeyword, type Bounds, extentOf, leastBytes, type Located } from "./sizes.ts";

/** One expression that counts against the budgets. */
export interface Charge {
  readonly kind: "rule" | "messageExpression";
  readonly path: string;
  readonly program: Program;
  readonly node: Located;
  /** The lists and maps that the node is in. */
  readonly containers: readonly (Located & { readonly keyword: BoundKeyword })[];
}

const upToLast = (path: string, step: string) => path.slice(0, path.lastIndexOf(step));

function containersOf(nodePath: string, ancestors: readonly JsonSchema[]): Charge["containers"] {
  let path = nodePath;
  return ancestors.toReversed().flatMap((schema): Charge["containers"] => {
    path = upToLast(path, path.endsWith("]") ? ".properties[" : ".");
    if (schema.type === "array") return [{ schema, path, keyword: "maxItems" }];
    const isMap = schema.type === "object" && schema.additionalProperties !== undefined;
    return isMap ? [{ schema, path, keyword: "maxProperties" }] : [];
  });
}

export function chargesOf({ path, node: schema, ancestors, program, messageProgram }: CompiledRule): Charge[] {
  const node = { schema, path: upToLast(path, ".x-kubernetes-validations[") };
  const containers = containersOf(node.path, ancestors);
  const charge = (kind: Charge["kind"], compiled: Program | undefined): Charge[] =>
    compiled ? [{ kind, path: `${path}.${kind}`, program: compiled, node, containers }] : [];
  return [...charge("rule", program), ...charge("messageExpression", messageProgram)];
}

/** How often an expression may run on one object. A message is counted once. */
export function cardinalityOf({ kind, node, containers }: Charge, bounds: Bounds = asWritten): bigint {
  if (kind === "messageExpression") return 1n;
  const counts = containers.map((container) => bounds(container, container.keyword));
  if (!counts.every((count) => count !== undefined))
    return BigInt(Math.floor(MAX_REQUEST_BYTES / (leastBytes(node.schema) + 1)));
  return counts.map((count) => BigInt(Math.max(count, 0))).reduce(amounts.product, 1n);
}

export const priceOf = (charge: Charge, bounds: Bounds = asWritten): bigint =>
  amounts.product(estimateCost(charge.program.expr, extentOf(charge.node, bounds)), cardinalityOf(charge, bounds));
