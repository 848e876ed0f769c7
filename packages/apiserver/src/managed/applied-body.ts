import {
  ApiError,
  groupOf,
  isRecord,
  type JsonRecord,
  type KubeObject,
  type Schema,
  MAX_DEPTH,
  nestsDeeperThan,
  valueAt,
} from "@orrery/model";
import { conversionFault, decode, DecodeError, shapeFaults } from "@orrery/schema";
import type { BodyDefinition } from "../definition.ts";

const MAX_FAULTS_SHOWN = 100;

function textAt(value: unknown, ...path: string[]): string {
  const found = valueAt(value, path);
  return typeof found === "string" ? found : "";
}

function describeType(value: unknown): string {
  const apiVersion = textAt(value, "apiVersion");
  if (apiVersion.split("/").length > 2) return "/, Kind=";
  return `${groupOf(apiVersion)}/${apiVersion.slice(apiVersion.indexOf("/") + 1)}, Kind=${textAt(value, "kind")}`;
}

const describe = (value: unknown): string =>
  `${textAt(value, "metadata", "namespace")}/${textAt(value, "metadata", "name")}; ${describeType(value)}`;

/** Unlike any other body, an applied one must name its type, and an unknown field is never passed over. */
export function checkApplied(body: unknown, definition: BodyDefinition): JsonRecord {
  if (nestsDeeperThan(body, MAX_DEPTH)) throw ApiError.badRequest(`the patch nests more than ${MAX_DEPTH} levels deep`);
  if (!isRecord(body) || body.apiVersion !== definition.apiVersion || body.kind !== definition.kind) {
    throw ApiError.badRequest(`invalid object type: ${describeType(body)}`);
  }
  if (Array.isArray(valueAt(body, ["metadata", "managedFields"]))) {
    throw ApiError.badRequest("metadata.managedFields must be nil");
  }
  const faults = [...shapeFaults(body, definition.schema())].slice(0, MAX_FAULTS_SHOWN);
  if (faults.length === 0) return body;
  const listed = (faults.length > 1 ? ["errors:", ...faults] : faults).join("\n  ");
  throw ApiError.unclassified(`failed to create typed patch object (${describe(body)}): ${listed}`);
}

/** Decodes what an apply has merged. A fault in a value, such as a bad quantity, comes to light only here. */
export function decodeConverted(merged: unknown, schema: Schema, old?: KubeObject, applied = merged): KubeObject {
  try {
    return decode(merged, schema, old, { keepsNulls: true }).value as KubeObject;
  } catch (cause) {
    if (!(cause instanceof DecodeError)) throw cause;
    const failure = `failed to convert new object (${describe(applied)}) to proper version`;
    const why = conversionFault(cause, merged, schema);
    throw ApiError.unclassified(`${failure}: unable to convert unstructured object to ${describeType(merged)}: ${why}`);
  }
}
