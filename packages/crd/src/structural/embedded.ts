import { validateMetadata } from "@orrery/apiserver";
import {
  dns1035Label,
  type FieldErrors,
  invalid,
  isRecord,
  type JsonRecord,
  pathSegment,
  required,
  type TemplateMeta,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { childPath, placesWhere } from "./places.ts";

const embeddedResources = placesWhere((schema) => schema["x-kubernetes-embedded-resource"] === true);

function typeFault(field: "apiVersion" | "kind", text: string): string | undefined {
  if (text === "") return "must not be empty";
  if (field === "apiVersion") return text.split("/").length > 2 ? `unexpected GroupVersion string: ${text}` : undefined;
  const faults = dns1035Label(text.toLowerCase());
  return faults.length > 0 ? `may have mixed case, but should otherwise match: ${faults.join(",")}` : undefined;
}

/** For a resource whose metadata has been decoded. Unlike a stored one, it needs no name. */
export function* validateResource(resource: JsonRecord, path: string): FieldErrors {
  const fields = ["apiVersion", "kind"] as const;
  for (const field of fields) if (resource[field] === undefined) yield required(childPath(path, field));
  for (const field of fields) {
    const fault = typeof resource[field] === "string" && typeFault(field, resource[field]);
    if (fault) yield invalid(childPath(path, field), resource[field], fault);
  }
  const metadata = (resource.metadata ?? {}) as TemplateMeta;
  for (const error of validateMetadata({ ...metadata, name: metadata.name || "unnamed" }, pathSegment)) {
    yield { ...error, field: childPath(path, error.field) };
  }
}

export function* validateEmbedded(schema: JsonSchema, value: unknown, path: string): FieldErrors {
  for (const [, resource, at] of embeddedResources(schema, value, path)) {
    if (isRecord(resource)) yield* validateResource(resource, at);
  }
}
