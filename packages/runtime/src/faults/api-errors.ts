// What the real API server says for each reason that a fault can give.
import { ApiError, type Kind, MAX_REQUEST_BYTES, qualified } from "@orrery/model";

interface Refused {
  readonly verb: string;
  readonly kind: Kind;
  readonly name: string;
}

const INJECTED = "a fault was injected";

const saying = (code: number, reason: string, message: string) => () => new ApiError({ code, reason, message });

export const API_ERRORS = {
  AlreadyExists: ({ kind, name }) => ApiError.alreadyExists(kind, name),
  BadRequest: saying(400, "BadRequest", "the server rejected our request for an unknown reason"),
  Conflict: ({ kind, name }) => ApiError.modified(kind, name),
  Expired: saying(410, "Expired", "The resourceVersion for the provided list is too old."),
  Forbidden: ({ kind, name }) => ApiError.forbidden(kind, name, INJECTED),
  Gone: saying(410, "Gone", "the server responded with the status code 410 but did not return more information"),
  InternalError: saying(500, "InternalError", `Internal error occurred: ${INJECTED}`),
  Invalid: saying(422, "Invalid", "the server rejected our request due to an error in our request"),
  MethodNotAllowed: () => ApiError.methodNotAllowed(),
  NotFound: ({ kind, name }) => ApiError.notFound(kind, name),
  RequestEntityTooLarge: () => ApiError.tooLarge(`limit is ${MAX_REQUEST_BYTES}`),
  ServerTimeout: ({ verb, kind }) => {
    const operation = `The ${verb} operation against ${qualified(kind.plural, kind.group)}`;
    const message = `${operation} could not be completed at this time, please try again.`;
    return new ApiError({ code: 500, reason: "ServerTimeout", message });
  },
  ServiceUnavailable: saying(503, "ServiceUnavailable", "the server is currently unable to handle the request"),
  Timeout: saying(504, "Timeout", "Timeout: request did not complete within the allotted timeout"),
  TooManyRequests: saying(429, "TooManyRequests", "Too many requests, please try again later."),
  Unauthorized: saying(401, "Unauthorized", "Unauthorized"),
} satisfies Record<string, (request: Refused) => ApiError>;

export type ApiErrorReason = keyof typeof API_ERRORS;

export const API_ERROR_REASONS = Object.keys(API_ERRORS) as [ApiErrorReason, ...ApiErrorReason[]];
