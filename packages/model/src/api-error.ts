import { type FieldError, listFaults, MOST_FAULTS_LISTED } from "./field-error.ts";
import { goQuote } from "./go-format.ts";
import { qualified } from "./kind.ts";

export interface StatusDetails {
  readonly name?: string;
  readonly group?: string;
  readonly kind?: string;
  readonly uid?: string;
  readonly causes?: readonly Partial<FieldError>[];
  readonly retryAfterSeconds?: number;
}

/** The body with which an API server refuses a request. */
export interface Status {
  readonly code: number;
  readonly reason?: string;
  readonly message: string;
  readonly details?: StatusDetails;
}

interface Resource {
  readonly group: string;
  readonly plural: string;
}

const detailsOf = (group: string, kind: string, name: string): StatusDetails => ({
  name: name || undefined,
  group: group || undefined,
  kind,
});

const subject = (group: string, kind: string, name: string): string => `${qualified(kind, group)} ${goQuote(name)}`;

/** A refused request, with the code, reason and wording that Kubernetes gives. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly status: Status,
    options?: ErrorOptions,
  ) {
    super(status.message, options);
  }

  static is(error: unknown, ...reasons: string[]): error is ApiError {
    return error instanceof ApiError && reasons.includes(error.status.reason ?? "");
  }

  static badRequest(message: string, options?: ErrorOptions): ApiError {
    return new ApiError({ code: 400, reason: "BadRequest", message }, options);
  }

  static notFound({ group, plural }: Resource, name: string): ApiError {
    const message = `${subject(group, plural, name)} not found`;
    return new ApiError({ code: 404, reason: "NotFound", message, details: detailsOf(group, plural, name) });
  }

  static noSuchResource(): ApiError {
    const message = "the server could not find the requested resource";
    return new ApiError({ code: 404, reason: "NotFound", message, details: {} });
  }

  static methodNotAllowed(): ApiError {
    const message = "the server does not allow this method on the requested resource";
    return new ApiError({ code: 405, reason: "MethodNotAllowed", message, details: {} });
  }

  static alreadyExists({ group, plural }: Resource, name: string): ApiError {
    const message = `${subject(group, plural, name)} already exists`;
    return new ApiError({ code: 409, reason: "AlreadyExists", message, details: detailsOf(group, plural, name) });
  }

  static conflict({ group, plural }: Resource, name: string, why: string): ApiError {
    const message = `Operation cannot be fulfilled on ${subject(group, plural, name)}: ${why}`;
    return new ApiError({ code: 409, reason: "Conflict", message, details: detailsOf(group, plural, name) });
  }

  /** The conflict of a write that names an old resource version. */
  static modified(resource: Resource, name: string): ApiError {
    const why = "the object has been modified; please apply your changes to the latest version and try again";
    return ApiError.conflict(resource, name, why);
  }

  static forbidden({ group, plural }: Resource, name: string, why: string, causes?: FieldError[]): ApiError {
    const message = `${name ? subject(group, plural, name) : qualified(plural, group)} is forbidden: ${why}`;
    const details = { ...detailsOf(group, plural, name), causes };
    return new ApiError({ code: 403, reason: "Forbidden", message, details });
  }

  static invalid(
    { group, kind }: { readonly group: string; readonly kind: string },
    name: string,
    causes: readonly FieldError[],
    options?: ErrorOptions,
  ): ApiError {
    const message = `${subject(group, kind, name)} is invalid: ${listFaults(causes)}`;
    const details = {
      ...detailsOf(group, kind, name),
      kind: kind || undefined,
      causes: causes.slice(0, MOST_FAULTS_LISTED),
    };
    return new ApiError({ code: 422, reason: "Invalid", message, details }, options);
  }

  /** A webhook's refusal is passed on as text alone: a client finds no causes in it, and seldom a reason. */
  static deniedByWebhook(webhook: string, why: string | readonly FieldError[], code = 422, reason?: string): ApiError {
    const text = typeof why === "string" ? why : listFaults(why);
    return new ApiError({ code, reason, message: `admission webhook ${goQuote(webhook)} denied the request: ${text}` });
  }

  static tooLarge(why: string): ApiError {
    return new ApiError({ code: 413, reason: "RequestEntityTooLarge", message: `Request entity too large: ${why}` });
  }

  static internal(why: string): ApiError {
    const details = { causes: [{ message: why }] };
    return new ApiError({ code: 500, reason: "InternalError", message: `Internal error occurred: ${why}`, details });
  }

  /** Kubernetes answers 500, with no reason, to a few faults that are really the client's. */
  static unclassified(message: string): ApiError {
    return new ApiError({ code: 500, message });
  }
}
