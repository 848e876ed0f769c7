import { type ApiServer, FieldsError, type WriteRequest } from "@orrery/apiserver";
import { ApiError, formatPath, isRecord, nearest } from "@orrery/model";
import type { Manifest } from "@orrery/scenario";
import { DecodeError } from "@orrery/schema";
import { pathOf } from "./places.ts";
import type { Cause } from "./report.ts";

export const DEFINITIONS = "customresourcedefinitions.apiextensions.k8s.io";
const API_VERSION = "apiextensions.k8s.io/v1";

const UNIQUE_ITEMS_HINT =
  "x-kubernetes-list-type keeps items unique for free: set for scalars, or map with x-kubernetes-list-map-keys for objects";

export interface Verdict {
  readonly causes: readonly Cause[];
  readonly warnings: readonly string[];
  /** Every field has the right type. */
  readonly isWellFormed: boolean;
}

function causesOf({ cause, status }: ApiError, { source }: Manifest): Cause[] {
  if (cause instanceof DecodeError)
    return [{ line: source.at(...cause.path).line, field: formatPath(cause.path), message: status.message }];
  if (cause instanceof FieldsError) {
    return cause.unknown.map(({ path, known }) => {
      const likely = nearest(String(path.at(-1)), known);
      const hint = likely && `did you mean ${JSON.stringify(likely)}?`;
      return { line: source.at(...path).line, field: formatPath(path), message: "unknown field", hint };
    });
  }
  const causes = status.details?.causes ?? [];
  if (causes.length === 0) return [{ line: source.line, message: status.message }];
  return causes.map(({ field, message = "" }) => ({
    line: source.at(...pathOf(field ?? "")).line,
    field,
    message,
    hint: field?.endsWith(".uniqueItems") ? UNIQUE_ITEMS_HINT : undefined,
  }));
}

/** Sends a definition as `kubectl create --dry-run=server` does. */
export function verdictOn(manifest: Manifest, api: ApiServer): Verdict {
  const { apiVersion, body, source } = manifest;
  if (apiVersion !== API_VERSION) {
    const message = `no matches for kind "CustomResourceDefinition" in version ${JSON.stringify(apiVersion)}`;
    const hint = `only ${API_VERSION} is served`;
    const causes = [{ line: source.at("apiVersion").line, field: "apiVersion", message, hint }];
    return { causes, warnings: [], isWellFormed: false };
  }

  const warnings = new Set<string>();
  const { resourceVersion: _exported, ...metadata } = isRecord(body.metadata) ? body.metadata : {};
  function refusal(fieldValidation: WriteRequest["fieldValidation"]): ApiError | undefined {
    try {
      api.create(api.catalog.named(DEFINITIONS), "", isRecord(body.metadata) ? { ...body, metadata } : body, {
        writer: "crd-check",
        reason: "would it be accepted?",
        dryRun: true,
        fieldValidation,
        warn: (message) => warnings.add(message),
      });
      return undefined;
    } catch (error) {
      if (error instanceof ApiError) return error;
      throw error;
    }
  }

  // An unknown field ends the request before validation, whose findings are worth having too.
  const first = refusal("Strict");
  const refusals = [first, first?.cause instanceof FieldsError ? refusal("Ignore") : undefined];
  const last = refusals.findLast(Boolean);
  return {
    causes: refusals.flatMap((error) => (error ? causesOf(error, manifest) : [])),
    warnings: [...warnings],
    isWellFormed: !last || last.cause instanceof FieldsError || last.status.reason === "Invalid",
  };
}
