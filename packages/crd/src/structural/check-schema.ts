import {
  type FieldError,
  type FieldErrors,
  forbidden,
  goQuote,
  invalid,
  isList,
  MAX_DEPTH,
  nestsDeeperThan,
  oneOf,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { checkDefaults } from "./check-defaults.ts";
import { checkStructure } from "./check-structure.ts";
import { checkKeysPresent, checkSetItems, checkTopology, type LaterDemands } from "./check-topology.ts";
import { formatOf } from "./formats.ts";
import { goSchema, keywordsSetIn } from "./go-schema.ts";
import {
  branchesOf,
  definitionsOf,
  isGiven,
  isSet,
  itemsOf,
  nodesOf,
  othersOf,
  propertiesOf,
  type Unchecked,
} from "./nodes.ts";
import type { RuleChecks } from "./rule-checks.ts";
import { RESOURCE_FIELDS } from "./shape.ts";

const TYPES = ["array", "boolean", "integer", "number", "object", "string"];

/** The status is validated apart from the rest, so the root may say nothing that ties the two together. */
const AT_ROOT_WITH_STATUS =
  "Description Type Format Title Maximum ExclusiveMaximum Minimum ExclusiveMinimum MaxLength MinLength Pattern MaxItems " +
  "MinItems UniqueItems MultipleOf Required Items Properties ExternalDocs Example XPreserveUnknownFields XValidations";

interface Context extends LaterDemands {
  readonly rules?: RuleChecks;
  readonly isRoot?: boolean;
  readonly isInMetadata?: boolean;
  /** Where this is, if no default may stand here. */
  readonly noDefault?: string;
}

function unsupportedIn(node: Unchecked): string[] {
  const keywords = ["id", "additionalItems", "patternProperties", "definitions", "dependencies", "$ref"] as const;
  const mayBeEmpty = ["id", "patternProperties", "definitions"];
  return keywords.filter((keyword) => (mayBeEmpty.includes(keyword) ? isSet : isGiven)(node[keyword]));
}

function* checkOwnKeywords(node: Unchecked, path: string, { isInMetadata, noDefault }: Context): FieldErrors {
  const { type, items, properties, additionalProperties = true } = node;
  yield* oneOf(`${path}.type`, type || undefined, TYPES);
  if (noDefault && isGiven(node.default)) yield forbidden(`${path}.default`, `must not be set ${noDefault}`);
  for (const keyword of unsupportedIn(node)) yield forbidden(`${path}.${keyword}`, `${keyword} is not supported`);
  if (type === "null") yield forbidden(`${path}.type`, "type cannot be set to null, use nullable as an alternative");
  if (isList(items) && items.length > 0)
    yield forbidden(`${path}.items`, "items must be a schema object and not an array");
  if (isInMetadata && node["x-kubernetes-embedded-resource"]) {
    yield forbidden(`${path}.x-kubernetes-embedded-resource`, "must not be used inside of resource meta");
  }
  if (node.uniqueItems)
    yield forbidden(
      `${path}.uniqueItems`,
      "uniqueItems cannot be set to true since the runtime complexity becomes quadratic",
    );
  if (additionalProperties !== true && isSet(properties)) {
    yield forbidden(`${path}.additionalProperties`, "additionalProperties and properties are mutual exclusive");
  }
}

function* checkKeywords(node: Unchecked, path: string, { isRoot, ...context }: Context): FieldErrors {
  yield* checkOwnKeywords(node, path, context);
  for (const [others, at] of othersOf(node, path)) {
    const noDefault = context.isInMetadata
      ? "inside additionalProperties applying to object metadata"
      : context.noDefault;
    yield* checkKeywords(others, at, { ...context, noDefault });
  }
  for (const [field, at, name] of propertiesOf(node, path)) {
    const isMetadata = (isRoot || node["x-kubernetes-embedded-resource"]) && RESOURCE_FIELDS.includes(name);
    const noDefault = isRoot ? `in top-level ${name}` : context.noDefault;
    yield* checkKeywords(field, at, isMetadata ? { ...context, isInMetadata: true, noDefault } : context);
  }
  for (const [child, at] of [...branchesOf(node, path), ...definitionsOf(node, path), ...itemsOf(node, path)])
    yield* checkKeywords(child, at, context);
  if (node["x-kubernetes-preserve-unknown-fields"] === false) {
    yield invalid(`${path}.x-kubernetes-preserve-unknown-fields`, false, "must be true or undefined");
  }
  yield* checkTopology(node, path, context);
  yield* context.rules?.ofOptions(node, path) ?? [];
}

function checkRootWithStatus(root: JsonSchema, path: string): FieldError[] {
  const where = "at the root of the schema if the status subresource is enabled";
  const allowed = AT_ROOT_WITH_STATUS.split(" ");
  const first = keywordsSetIn(root).find((name) =>
    name === "Type" ? root.type !== "object" : !allowed.includes(name),
  );
  if (first === "Type") return [invalid(`${path}.type`, root.type, `only "object" is allowed as the type ${where}`)];
  return first ? [invalid(path, goSchema(root), `only [${AT_ROOT_WITH_STATUS}] fields are allowed ${where}`)] : [];
}

/** Why the structure of a node cannot even be judged. */
function obstacleIn(node: Unchecked): string | undefined {
  const [keyword] = node.$schema ? ["schema"] : unsupportedIn({ ...node, $ref: node.$ref || undefined });
  if (keyword) return `OpenAPIV3Schema '${keyword}' is not supported`;
  if (isList(node.items) && node.items.length > 0) return "OpenAPIV3Schema 'items' must be a schema, but is an array";
  if (node["x-kubernetes-preserve-unknown-fields"] !== false) return undefined;
  return "'x-kubernetes-preserve-unknown-fields' must be true or undefined";
}

function demandsAfter(old: JsonSchema | undefined): LaterDemands {
  const passes = (check: typeof checkSetItems) =>
    !old || [...nodesOf(old)].every((node) => [...check(node, "")].length === 0);
  return { atomicSetItems: passes(checkSetItems), presentKeys: passes(checkKeysPresent) };
}

/** All that a definition's schema can get wrong, its CEL too if given `rules`. `path` ends in `openAPIV3Schema`. */
export function checkSchema(
  schema: JsonSchema,
  path: string,
  { hasStatus, old, rules }: { hasStatus: boolean; old?: JsonSchema; rules?: RuleChecks },
): FieldError[] {
  if (nestsDeeperThan(schema, MAX_DEPTH)) return [forbidden(path, `must not nest more than ${MAX_DEPTH} levels deep`)];
  const obstacle = [...nodesOf(schema)].map(obstacleIn).find(Boolean);
  const ofStructure = obstacle ? [] : checkStructure(schema, path);
  const ofShape = obstacle || ofStructure.length > 0 ? ofStructure : [...checkDefaults(schema, path, rules)];
  const ofKeywords = [...checkKeywords(schema, path, { isRoot: true, rules, ...demandsAfter(old) })];
  const errors = [
    ...(hasStatus ? checkRootWithStatus(schema, path) : []),
    ...(schema.nullable ? [forbidden(`${path}.nullable`, "nullable cannot be true at the root")] : []),
    ...ofShape,
    ...ofKeywords,
    ...(rules && !obstacle && ofShape.length === 0 ? rules.ofExpressions(ofKeywords) : []),
  ];
  return obstacle && errors.length === 0 ? [invalid(path, "", obstacle)] : errors;
}

/** What the API server says of a schema that it accepts. */
export function schemaWarnings(schema: JsonSchema): string[] {
  const ignored = [...nodesOf(schema)].filter((node) => node.type === "string" && node.format && !formatOf(node));
  return ignored.map(({ format = "" }) => `unrecognized format ${goQuote(format)}`);
}
