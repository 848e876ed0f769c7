// From the body of a request to a typed object, or to the refusal that the real server gives.
import {
  type Address,
  ApiError,
  formatPath,
  goJson,
  goPrint,
  goQuote,
  groupOf,
  invalid,
  isList,
  isRecord,
  type JsonRecord,
  type KubeObject,
  valueAt,
  withSortedKeys,
} from "@orrery/model";
import { conversionFault, decode, DecodeError, type Patch, type UnknownField } from "@orrery/schema";
import type { Catalog } from "./catalog.ts";
import type { BodyDefinition } from "./definition.ts";
import { decodeConverted } from "./managed/applied-body.ts";
import type { WriteRequest } from "./write-request.ts";

/** The `cause` of a refusal for unknown fields, so that a caller can point at them. */
export class FieldsError extends Error {
  override readonly name = "FieldsError";

  constructor(
    readonly unknown: readonly UnknownField[],
    repeats: readonly string[] = [],
  ) {
    super(`strict decoding error: ${[...repeats, ...unknown.map(describeUnknown)].join(", ")}`);
  }
}

const describeUnknown = ({ path }: UnknownField): string => `unknown field ${goQuote(formatPath(path))}`;

interface Arrival {
  readonly catalog: Catalog;
  readonly definition: BodyDefinition;
  readonly namespace: string | undefined;
  readonly old?: KubeObject;
  /** The patch of which the body is the result. */
  readonly patch?: Patch;
}

export function checkPatchType({ custom }: BodyDefinition, type: Patch["type"] | undefined): void {
  if (!custom || type === "json" || type === "merge") return;
  const accepted = "application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml";
  const message = `the body of the request was in an unknown format - accepted media types include: ${accepted}`;
  throw new ApiError({ code: 415, reason: "UnsupportedMediaType", message });
}

const otherVersion = (given: string, { apiVersion }: BodyDefinition): string =>
  `the API version in the data (${given}) does not match the expected API version (${apiVersion})`;

/** No Go type says what the body of a custom kind is, so it has to say so itself. */
function checkCustomType(body: JsonRecord, { definition, patch }: Arrival): void {
  const { kind, apiVersion } = body;
  if (kind === definition.kind && apiVersion === definition.apiVersion) return;
  if (!kind) throw new DecodeError(`Object 'Kind' is missing in '${goJson(body)}'`, ["kind"]);
  const given = goPrint(apiVersion ?? "");
  if (given !== definition.apiVersion && !patch) throw ApiError.badRequest(otherVersion(given, definition));
  const faults = (["kind", "apiVersion"] as const)
    .filter((field) => body[field] !== definition[field])
    .map((field) => invalid(field, body[field] ?? "", `must be ${definition[field]}`));
  const name = goPrint(valueAt(body, ["metadata", "name"]) ?? "");
  if (faults.length > 0) throw ApiError.invalid({ group: groupOf(given), kind: goPrint(kind) }, name, faults);
}

/** Decoding passes over what is unchanged. But an object that was converted still lacks this version's defaults. */
const baseOf = ({ definition: { custom, version }, old }: Arrival): KubeObject | undefined =>
  custom && custom.storageVersion !== version ? undefined : old;

/** A body may leave its kind and version out, but may not name others. */
function checkType(body: JsonRecord, { catalog, definition }: Arrival): void {
  if (body.kind === definition.kind && body.apiVersion === definition.apiVersion) return;
  const [kind, apiVersion] = [goPrint(body.kind || definition.kind), goPrint(body.apiVersion || definition.apiVersion)];
  if (kind === definition.kind && (apiVersion === definition.apiVersion || apiVersion === definition.olderApiVersion))
    return;
  const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
  const unhandled = `${kind} in version ${goQuote(version)} cannot be handled as a ${definition.kind}`;
  // Upstream still knows the beta versions that it no longer serves.
  const isKnown = catalog.definitions.some(
    (known) =>
      known.kind === kind &&
      (known.apiVersion === apiVersion || version.includes("beta") || known.group !== groupOf(apiVersion)),
  );
  if (!isKnown) {
    const unknown = `no kind ${goQuote(kind)} is registered for version ${goQuote(apiVersion)}`;
    throw ApiError.badRequest(`${unhandled}: ${unknown} in scheme "pkg/api/legacyscheme/scheme.go:30"`);
  }
  const conversion = `(${version}.${kind}) to (${definition.group.split(".")[0] || "core"}.${definition.kind})`;
  throw ApiError.badRequest(
    kind === definition.kind
      ? otherVersion(apiVersion, definition)
      : `${unhandled}: converting ${conversion}: unknown conversion`,
  );
}

/** The object as it arrives, with what the request's address says about it filled in. */
function addressed(body: unknown, arrival: Arrival): unknown {
  if (!isRecord(body)) return body;
  const { definition, namespace, patch } = arrival;
  const { apiVersion, kind } = definition;
  if (definition.custom) checkCustomType(body, arrival);
  else if (patch?.type !== "strategic") checkType(body, arrival);
  const metadata = body.metadata ?? {};
  if (!isRecord(metadata)) return body;
  const wanted = definition.namespaced ? metadata.namespace || namespace : undefined;
  // Decoding would take an empty list for no list, but here it is one of two ways to clear the managers.
  if (isList(metadata.managedFields) && metadata.managedFields.length === 0) {
    return addressed({ ...body, metadata: { ...metadata, managedFields: [{}] } }, arrival);
  }
  if (body.kind === kind && body.apiVersion === apiVersion && body.metadata && metadata.namespace === wanted)
    return body;
  return {
    ...body,
    apiVersion,
    kind,
    metadata: metadata.namespace === wanted ? metadata : { ...metadata, namespace: wanted },
  };
}

/** Comes after decoding, whose faults and warnings are told first. */
function inNamespace(object: KubeObject, { definition, namespace }: Arrival): KubeObject {
  if (!definition.namespaced || !namespace || object.metadata.namespace === namespace) return object;
  throw ApiError.badRequest("the namespace of the provided object does not match the namespace sent on the request");
}

function refusal(cause: DecodeError | FieldsError, body: unknown, { definition, patch }: Arrival): ApiError {
  const { kind, version } = definition;
  if (!patch) {
    return ApiError.badRequest(`${kind} in version "${version}" cannot be handled as a ${kind}: ${cause.message}`, {
      cause,
    });
  }
  const isStrategic = patch.type === "strategic";
  const why =
    isStrategic && cause instanceof DecodeError ? conversionFault(cause, body, definition.schema()) : cause.message;
  const fault = invalid(
    "patch",
    isStrategic ? goPrint(patch.body) : goJson(definition.custom ? withSortedKeys(body) : body),
    why,
  );
  return ApiError.invalid({ group: "", kind: "" }, "", [fault], { cause });
}

/** `decodeBody` for what an apply has merged, which is known to have no unknown fields. */
export function decodeMerged(merged: unknown, applied: JsonRecord, arrival: Arrival): KubeObject {
  const schema = arrival.definition.schema();
  const decoded = decodeConverted(merged, schema, baseOf(arrival), applied);
  return inNamespace(decodeConverted(addressed(decoded, arrival), schema, decoded), arrival);
}

/** The first step of every write: from what was sent to a typed and defaulted object. */
export function decodeBody(
  body: unknown,
  arrival: Arrival,
  { fieldValidation, repeats = [], warn }: WriteRequest,
): KubeObject {
  try {
    const { value, unknown } = decode(addressed(body ?? {}, arrival), arrival.definition.schema(), baseOf(arrival));
    if (unknown.length + repeats.length === 0) return inNamespace(value as KubeObject, arrival);
    if (fieldValidation === "Strict") throw new FieldsError(unknown, repeats);
    if (fieldValidation !== "Ignore") for (const fault of [...repeats, ...unknown.map(describeUnknown)]) warn?.(fault);
    return inNamespace(value as KubeObject, arrival);
  } catch (cause) {
    throw cause instanceof DecodeError || cause instanceof FieldsError ? refusal(cause, body, arrival) : cause;
  }
}

export function named(object: KubeObject, { name }: Address): KubeObject {
  const given = object.metadata.name;
  if (given === name) return object;
  throw ApiError.badRequest(
    given
      ? `the name of the object (${given}) does not match the name on the URL (${name})`
      : `the name of the object (${name} based on URL) was undeterminable: name must be provided`,
  );
}
