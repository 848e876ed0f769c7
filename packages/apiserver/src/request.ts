import { ApiError, formatPath, invalid, isRecord, type KubeObject, qualified } from "@orrery/model";
import { decode, DecodeError, type UnknownField } from "@orrery/schema";
import type { Attribution } from "@orrery/store";
import type { BodyDefinition } from "./definition.ts";

export interface WriteRequest extends Attribution {
  readonly subresource?: string;
  readonly dryRun?: boolean;
  /** What to do about a field that the schema lacks. By default it is dropped with a warning. */
  readonly fieldValidation?: "Ignore" | "Warn" | "Strict";
  readonly warn?: (message: string) => void;
}

/** The `cause` of a refusal for unknown fields, so that a caller can point at them. */
export class FieldsError extends Error {
  override readonly name = "FieldsError";

  constructor(readonly unknown: readonly UnknownField[]) {
    super(`strict decoding error: ${unknown.map(describeUnknown).join(", ")}`);
  }
}

const describeUnknown = ({ path }: UnknownField): string => `unknown field ${JSON.stringify(formatPath(path))}`;

/** The object as it arrives, with what the request's address says about it filled in. */
function addressed(body: unknown, definition: BodyDefinition, namespace: string | undefined): unknown {
  if (!isRecord(body)) return body;
  const { apiVersion, kind } = definition;
  if (body.kind && body.kind !== kind) {
    const given = JSON.stringify(body.kind).slice(1, -1);
    const conversion = `(${definition.version}.${given}) to (${definition.group.split(".")[0] || "core"}.${kind})`;
    throw ApiError.badRequest(
      `${given} in version "${definition.version}" cannot be handled as a ${kind}: converting ${conversion}: unknown conversion`,
    );
  }
  if (body.apiVersion && body.apiVersion !== apiVersion) {
    const given = JSON.stringify(body.apiVersion).slice(1, -1);
    throw ApiError.badRequest(
      `the API version in the data (${given}) does not match the expected API version (${apiVersion})`,
    );
  }
  const metadata = body.metadata ?? {};
  if (!isRecord(metadata)) return body;
  const wanted = definition.namespaced ? namespace : undefined;
  if (wanted && typeof metadata.namespace === "string" && metadata.namespace && metadata.namespace !== wanted) {
    throw ApiError.badRequest("the namespace of the provided object does not match the namespace sent on the request");
  }
  if (body.kind && body.apiVersion && body.metadata && metadata.namespace === wanted) return body;
  return { ...body, apiVersion, kind, metadata: { ...metadata, namespace: wanted } };
}

interface Arrival {
  readonly definition: BodyDefinition;
  readonly namespace: string | undefined;
  readonly old?: KubeObject;
  /** The body is the result of a patch, which is refused in other words. */
  readonly patched?: boolean;
}

/** The first step of every write: from what was sent to a typed and defaulted object. */
export function decodeBody(body: unknown, arrival: Arrival, { fieldValidation, warn }: WriteRequest): KubeObject {
  const { definition, namespace, old, patched } = arrival;
  try {
    const { value, unknown } = decode(addressed(body, definition, namespace), definition.schema(), old);
    if (unknown.length > 0 && fieldValidation === "Strict") throw new FieldsError(unknown);
    if (fieldValidation !== "Ignore") for (const field of unknown) warn?.(describeUnknown(field));
    return value as KubeObject;
  } catch (cause) {
    if (!(cause instanceof DecodeError || cause instanceof FieldsError)) throw cause;
    const { kind, version } = definition;
    throw patched
      ? ApiError.invalid(
          { group: "", kind: "" },
          "",
          [invalid("patch", qualified(kind, definition.group), cause.message)],
          { cause },
        )
      : ApiError.badRequest(`${kind} in version "${version}" cannot be handled as a ${kind}: ${cause.message}`, {
          cause,
        });
  }
}
