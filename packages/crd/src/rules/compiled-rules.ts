import { own, sortedEntries } from "@orrery/model";
import { type JsonSchema, type ValidationRule, valuesOf } from "../json-schema.ts";
import { compileRule, type RulePrograms } from "./compile-rule.ts";
import { asResource, hasRules, isTyped, rulesOf, viewOf } from "./schema-view.ts";

/** A node of a schema that has rules. */
export interface Site {
  readonly path: string;
  readonly declared: JsonSchema;
  /** The node as its rules see it. */
  readonly node: JsonSchema;
  /** From the root to the node's parent. */
  readonly ancestors: readonly JsonSchema[];
  /** The outermost list above it whose items cannot be matched with their predecessors. */
  readonly unkeyedList?: string;
}

export interface CompiledRule extends RulePrograms, Pick<Site, "node" | "ancestors"> {
  readonly rule: ValidationRule;
  /** Ends in `x-kubernetes-validations[0]`. */
  readonly path: string;
}

function* sitesFrom(site: Site): Iterable<Site> {
  const { path, declared, node } = site;
  if (!hasRules(declared)) return;
  const ancestors = [...site.ancestors, declared];
  const below = (step: string, child: JsonSchema, seen = child, unkeyedList = site.unkeyedList) =>
    sitesFrom({ path: `${path}.${step}`, declared: child, node: viewOf(seen), ancestors, unkeyedList });

  const values = valuesOf(declared);
  if (values) yield* below("additionalProperties", values);
  // Below a rule, a field has the type that this rule gives it: `metadata.name` loses its `maxLength`.
  const inherited = ancestors.some((ancestor) => rulesOf(ancestor).length > 0) ? node.properties : undefined;
  for (const [name, property] of sortedEntries(declared.properties)) {
    yield* below(`properties[${name}]`, property, own(inherited, name));
  }
  if (declared.items) {
    const keyed = declared["x-kubernetes-list-type"] === "map";
    yield* below("items", declared.items, declared.items, site.unkeyedList ?? (keyed ? undefined : path));
  }
  if (rulesOf(declared).length > 0) yield site;
}

/** Children come before their parent, as their errors do. */
export const sitesOf = (schema: JsonSchema, path: string): Site[] => [
  ...sitesFrom({ path, declared: schema, node: asResource(schema), ancestors: [] }),
];

export function compiledAt(site: Site): CompiledRule[] {
  const { declared, node, ancestors } = site;
  if (!isTyped(node)) return [];
  return rulesOf(declared).map((rule, index) => ({
    rule,
    path: `${site.path}.x-kubernetes-validations[${index}]`,
    node,
    ancestors,
    ...compileRule(rule, node),
  }));
}

export const compiledRules = (schema: JsonSchema, path: string): CompiledRule[] =>
  sitesOf(schema, path).flatMap(compiledAt);
