import {
  type FieldError,
  type FieldErrors,
  invalid,
  isRecord,
  type JsonRecord,
  listFaults,
  type Schema,
  valueAt,
  withSortedKeys,
} from "@orrery/model";
import { decode, DecodeError } from "@orrery/schema";
import type { JsonSchema } from "../json-schema.ts";
import { validateEmbedded, validateResource } from "./embedded.ts";
import { validateDefault } from "./keywords.ts";
import { isGiven, itemsOf, propertiesOf } from "./nodes.ts";
import type { RuleChecks } from "./rule-checks.ts";
import { RESOURCE_FIELDS, shapeOf, shapeOfNode } from "./shape.ts";

/** For a node inside `apiVersion`, `kind` or `metadata`: puts a value in its place in a resource. */
type Surround = (value: unknown) => JsonRecord;

const RESOURCE: JsonSchema = { type: "object" };

function attempt(value: unknown, shape: Schema): ReturnType<typeof decode> | DecodeError {
  try {
    return decode(value, shape);
  } catch (error) {
    if (error instanceof DecodeError) return error;
    throw error;
  }
}

function checkAsMetadata(value: unknown, path: string, surround: Surround): FieldError[] {
  const resource: JsonRecord = { apiVersion: "validation/v1", kind: "Validation", ...surround(value) };
  const decoded = attempt(resource, shapeOf(RESOURCE));
  const refusal = (why: string) => [invalid(path, withSortedKeys(value), `must result in valid metadata: ${why}`)];
  if (decoded instanceof DecodeError)
    return refusal(listFaults([invalid("metadata", resource.metadata, decoded.message)]));
  const errors = isRecord(decoded.value) ? [...validateResource(decoded.value, "")] : [];
  return errors.length > 0 ? refusal(listFaults(errors)) : [];
}

function* checkDefault(
  node: JsonSchema,
  path: string,
  surround: Surround | undefined,
  rules?: RuleChecks,
): FieldErrors {
  const value = node.default;
  let errors: FieldError[];
  if (surround) {
    errors = checkAsMetadata(value, path, surround);
  } else {
    const decoded = attempt({ default: value }, shapeOfNode({ properties: { default: node } }));
    if (decoded instanceof DecodeError) {
      const { embedded, message } = decoded;
      return yield embedded
        ? { ...embedded, field: embedded.field.replace("default", () => path) }
        : invalid(path, value, message);
    }
    if (decoded.unknown.some(({ isInMetadata }) => !isInMetadata))
      yield invalid(path, withSortedKeys(value), "must not have unknown fields");
    errors = [...validateEmbedded(node, valueAt(decoded.value, ["default"]), path)];
  }
  if (errors.length === 0) errors = [...validateDefault(node, value, path)];
  yield* errors.length > 0 || !rules ? errors : rules.ofDefault(node, path);
}

/** A default must be valid as written, and survive pruning. Upstream does not look below `additionalProperties`. */
export function* checkDefaults(
  node: JsonSchema,
  path: string,
  rules?: RuleChecks,
  isRoot = true,
  outer?: Surround,
): FieldErrors {
  const isResource = isRoot || node["x-kubernetes-embedded-resource"];
  const surround = isResource ? undefined : outer;
  if (isGiven(node.default))
    yield* checkDefault(
      isRoot ? { ...node, "x-kubernetes-embedded-resource": true } : node,
      `${path}.default`,
      surround,
      rules,
    );
  for (const [items, at] of itemsOf(node, path))
    yield* checkDefaults(items, at, rules, false, surround && ((value) => surround([value])));
  for (const [field, at, name] of propertiesOf(node, path)) {
    const around: Surround | undefined =
      isResource && RESOURCE_FIELDS.includes(name)
        ? (value) => ({ [name]: value })
        : surround && ((value) => surround({ [name]: value }));
    yield* checkDefaults(field, at, rules, false, around);
  }
}
