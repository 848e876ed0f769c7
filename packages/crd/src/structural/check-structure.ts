// A structural schema names every field and its type outside of allOf, anyOf, oneOf and not. Pruning relies on that.
import {
  compareText,
  equal,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  own,
  required,
  without,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { branchesOf, isGiven, isSet, itemsOf, othersOf, propertiesOf } from "./nodes.ts";
import { patternFault } from "./pattern.ts";

type Level = "at the root" | "for specified array items" | "for specified object fields";

/** What a branch may not say, and how it must leave each keyword. */
const NOT_IN_BRANCHES = {
  type: "empty",
  title: "empty",
  description: "empty",
  default: "undefined",
  nullable: "false",
  "x-kubernetes-preserve-unknown-fields": "false",
  "x-kubernetes-embedded-resource": "false",
  "x-kubernetes-int-or-string": "false",
  "x-kubernetes-list-map-keys": "empty",
  "x-kubernetes-list-type": "undefined",
  "x-kubernetes-map-type": "undefined",
  "x-kubernetes-validations": "empty",
} satisfies Partial<Record<keyof JsonSchema, string>>;

const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];

export function needsType({ type }: JsonSchema, wanted: string, path: string, condition: string): FieldError[] {
  const why = `must be ${wanted} if ${condition}`;
  return type === wanted ? [] : [type ? invalid(`${path}.type`, type, why) : required(`${path}.type`, why)];
}

function* checkValueKeywords(node: JsonSchema, path: string, exempt: ReadonlySet<JsonSchema>): FieldErrors {
  for (const [branch, at] of branchesOf(node, path)) if (!exempt.has(branch)) yield* checkBranch(branch, at, exempt);
  const fault = patternFault(node);
  if (fault) yield invalid(`${path}.pattern`, node.pattern, `must be a valid regular expression, but isn't: ${fault}`);
}

function* checkBranch(node: JsonSchema, path: string, exempt: ReadonlySet<JsonSchema>): FieldErrors {
  yield* checkValueKeywords(node, path, exempt);
  for (const [child, at] of [...itemsOf(node, path), ...propertiesOf(node, path)])
    yield* checkBranch(child, at, exempt);
  for (const [keyword, state] of Object.entries(NOT_IN_BRANCHES)) {
    const isSaid = (state === "undefined" ? isGiven : isSet)(node[keyword as keyof JsonSchema]);
    if (isSaid) yield forbidden(`${path}.${keyword}`, `must be ${state} to be structural`);
  }
  if (node.additionalProperties) yield forbidden(`${path}.additionalProperties`, "must be undefined to be structural");
  if (node.properties?.metadata)
    yield forbidden(`${path}.properties[metadata]`, "must not be specified in a nested context");
}

function restrictsOnlyNames(metadata: JsonSchema): boolean {
  const rest = without<unknown>({ ...metadata }, "type", "default", "properties", "example", "externalDocs");
  const says = (value: unknown) => value === 0 || isSet(value);
  return (
    !isSet(without(metadata.properties, "name", "generateName")) &&
    !Object.values(rest).some(says) &&
    !isGiven(rest.additionalProperties ?? rest.items ?? rest.not)
  );
}

function* checkResource({ properties }: JsonSchema, path: string): FieldErrors {
  for (const [name, wanted] of Object.entries({ apiVersion: "string", kind: "string", metadata: "object" })) {
    const node = properties?.[name];
    if (node && node.type !== wanted)
      yield invalid(`${path}.properties[${name}].type`, node.type ?? "", `must be ${wanted}`);
  }
}

function* checkEmbedded(node: JsonSchema, path: string): FieldErrors {
  const keyword = "x-kubernetes-embedded-resource";
  yield* needsType(node, "object", path, `${keyword} is true`);
  if (isGiven(node.additionalProperties))
    yield forbidden(`${path}.additionalProperties`, `must not be used if ${keyword} is set`);
  if (!node["x-kubernetes-preserve-unknown-fields"] && !isSet(node.properties)) {
    yield required(
      `${path}.properties`,
      `must not be empty if ${keyword} is true without x-kubernetes-preserve-unknown-fields`,
    );
  }
}

function* checkNode(node: JsonSchema, path: string, level: Level): FieldErrors {
  const isEmbedded = node["x-kubernetes-embedded-resource"];
  if (node.type === "array" && itemsOf(node, path).length === 0) yield required(`${path}.items`, "must be specified");
  for (const [items, at] of itemsOf(node, path)) yield* checkNode(items, at, "for specified array items");
  for (const [field, at] of [...propertiesOf(node, path), ...othersOf(node, path)])
    yield* checkNode(field, at, "for specified object fields");

  // The one place where a branch may have a type is the usual spelling of int-or-string.
  const spelled = [node.anyOf, node.allOf?.[0]?.anyOf].filter((branches) => equal(branches, INT_OR_STRING));
  yield* checkValueKeywords(node, path, new Set(spelled.flatMap((branches) => branches ?? [])));

  if (node["x-kubernetes-int-or-string"]) {
    for (const keyword of ["x-kubernetes-preserve-unknown-fields", "x-kubernetes-embedded-resource"] as const) {
      if (node[keyword])
        yield invalid(`${path}.${keyword}`, true, "must be false if x-kubernetes-int-or-string is true");
    }
  } else if (!node.type && !isEmbedded && !node["x-kubernetes-preserve-unknown-fields"]) {
    yield required(`${path}.type`, `must not be empty ${level}`);
  }
  if (isEmbedded) yield* checkEmbedded(node, path);
  if (isEmbedded || level === "at the root") yield* checkResource(node, path);
}

/** What a branch restricts must be declared outside it. Upstream asks this only of the root's branches. */
function* checkDeclared(
  branch: JsonSchema,
  branchPath: string,
  node: JsonSchema | undefined,
  path: string,
): FieldErrors {
  if (!node) return yield required(path, `because it is defined in ${branchPath}`);
  for (const [inner, at] of branchesOf(branch, branchPath)) yield* checkDeclared(inner, at, node, path);
  for (const [items, at] of itemsOf(branch, branchPath)) yield* checkDeclared(items, at, node.items, `${path}.items`);
  for (const [field, at, name] of propertiesOf(branch, branchPath)) {
    yield* checkDeclared(field, at, own(node.properties, name), `${path}.properties[${name}]`);
  }
}

function* checkRoot(root: JsonSchema, path: string): FieldErrors {
  const metadata = root.properties?.metadata;
  if (root.type && root.type !== "object") yield invalid(`${path}.type`, root.type, "must be object at the root");
  if (isGiven(root.additionalProperties))
    yield forbidden(`${path}.additionalProperties`, "must not be used at the root");
  if (metadata && !restrictsOnlyNames(metadata)) {
    const why = "must not specify anything other than name and generateName, but metadata is implicitly specified";
    yield forbidden(`${path}.properties[metadata]`, why);
  }
  for (const [branch, at] of branchesOf(root, path)) yield* checkDeclared(branch, at, root, path);
}

export function checkStructure(root: JsonSchema, path: string): FieldError[] {
  const text = ({ field, message }: FieldError) => `${field}: ${message}`;
  return [...checkNode(root, path, "at the root"), ...checkRoot(root, path)].sort((a, b) =>
    compareText(text(a), text(b)),
  );
}
