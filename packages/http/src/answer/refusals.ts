import { ApiError, InputError, isRecord, messageOf, type Status } from "@orrery/model";
import type { Answer, Call } from "../exchange.ts";
import { acceptedTypes, KNOWN_TYPES } from "../request/media-types.ts";

/** For a path outside every API group, where even Kubernetes sends no Status. */
export const PAGE_NOT_FOUND: Answer = { code: 404, body: "404 page not found\n" };

export const unauthorized = (): ApiError =>
  new ApiError({ code: 401, reason: "Unauthorized", message: "Unauthorized" });

export const notAcceptable = (message: string, details?: object): ApiError =>
  new ApiError({ code: 406, reason: "NotAcceptable", message, details });

export const STREAM_TYPES = "application/json;stream=watch, application/vnd.kubernetes.protobuf;stream=watch";

export function checkAcceptsAny({ headers }: Call, offered = KNOWN_TYPES): void {
  if (acceptedTypes(headers.accept).length > 0) return;
  throw notAcceptable(`406: Not Acceptable\n\nAvailable representations: ${offered}`, {});
}

export const unsupportedMediaType = (
  message = `the body of the request was in an unknown format - accepted media types include: ${KNOWN_TYPES}`,
  details?: object,
): ApiError => new ApiError({ code: 415, reason: "UnsupportedMediaType", message, details });

export const expired = (message: string): ApiError => new ApiError({ code: 410, reason: "Expired", message });

/** A real server first waits for its cache to catch up. Here nothing lags, so there is nothing to wait for. */
export function checkReached(version: number, current: number): void {
  if (version <= current) return;
  const causes = [{ reason: "ResourceVersionTooLarge", message: "Too large resource version" }];
  const message = `Timeout: Too large resource version: ${version}, current: ${current}`;
  throw new ApiError({ code: 504, reason: "Timeout", message, details: { causes, retryAfterSeconds: 1 } });
}

function statusOf(error: unknown): Status {
  if (error instanceof ApiError) return error.status;
  const message = messageOf(error);
  // Fastify's own refusals carry a code.
  const code = isRecord(error) && typeof error.statusCode === "number" ? error.statusCode : 500;
  if (code === 415) return unsupportedMediaType().status;
  if (code < 500 || error instanceof InputError) return ApiError.badRequest(message).status;
  return ApiError.internal(message).status;
}

export const statusBody = (status: "Success" | "Failure", fields: Partial<Status>): object => ({
  kind: "Status",
  apiVersion: "v1",
  metadata: {},
  status,
  ...fields,
});

export function failure(error: unknown): Answer {
  const { message, reason, details, code } = statusOf(error);
  const body = statusBody("Failure", { message, reason, details, code });
  return { code, body, retryAfter: details?.retryAfterSeconds };
}
