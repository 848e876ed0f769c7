import * as model from "@orrery/model";

interface Status {
  readonly code: number;
  /** Such as `NotFound`, `AlreadyExists`, `Conflict`, `Invalid`, `Forbidden` or `Timeout`. */
  readonly reason?: string;
  readonly message: string;
}

/** A request that the API server refused. Admission throws one to refuse. */
export interface ApiError extends Error {
  readonly status: Status;
}

export const ApiError: {
  new (status: Status): ApiError;
  /** Whether it is a refusal for one of these reasons. */
  is(error: unknown, ...reasons: string[]): error is ApiError;
} = model.ApiError;
