import { goJson, goQuote } from "./go-format.ts";

/** One fault in one field, worded as the `causes` of a Kubernetes Status. */
export interface FieldError {
  readonly reason: string;
  readonly message: string;
  readonly field: string;
}

export type FieldErrors = Iterable<FieldError>;

const show = (value: unknown): string => (typeof value === "string" ? goQuote(value) : goJson(value));

function fieldError(reason: string, field: string, ...parts: (string | undefined)[]): FieldError {
  return { reason, message: parts.filter(Boolean).join(": "), field };
}

export const required = (field: string, detail?: string): FieldError =>
  fieldError("FieldValueRequired", field, "Required value", detail);

export const invalid = (field: string, value: unknown, detail: string): FieldError =>
  fieldError("FieldValueInvalid", field, "Invalid value", show(value), detail);

export const forbidden = (field: string, detail: string): FieldError =>
  fieldError("FieldValueForbidden", field, "Forbidden", detail);

export const duplicate = (field: string, value: unknown): FieldError =>
  fieldError("FieldValueDuplicate", field, "Duplicate value", show(value));

export const missing = (field: string, value: unknown): FieldError =>
  fieldError("FieldValueNotFound", field, "Not found", show(value));

export const tooLong = (field: string, bytes: number): FieldError =>
  fieldError("FieldValueTooLong", field, "Too long", `may not be more than ${bytes} bytes`);

export function unsupported(field: string, value: unknown, supported: readonly string[]): FieldError {
  const detail = `supported values: ${supported.map(show).join(", ")}`;
  return fieldError("FieldValueNotSupported", field, "Unsupported value", show(value), detail);
}

/** A body of 3 MiB can have so many faults that a list of them all would take a hundred times that. */
export const MOST_FAULTS_LISTED = 1000;

/** Several faults as one message, each of them once. */
export function listFaults(errors: readonly FieldError[]): string {
  const faults = [...new Set(errors.slice(0, MOST_FAULTS_LISTED).map(({ field, message }) => `${field}: ${message}`))];
  if (errors.length > MOST_FAULTS_LISTED) faults.push(`and ${errors.length - MOST_FAULTS_LISTED} more`);
  return faults.length === 1 ? faults.join("") : `[${faults.join(", ")}]`;
}

/** One error for each fault that a syntax check found. */
export const invalidIf = (field: string, value: unknown, faults: readonly string[]): FieldError[] =>
  faults.map((fault) => invalid(field, value, fault));

/** The checks below pass over an absent value. */
export const oneOf = (field: string, value: string | undefined, supported: readonly string[]): FieldError[] =>
  value === undefined || supported.includes(value) ? [] : [unsupported(field, value, supported)];

export const nonNegative = (field: string, value: number | undefined): FieldError[] =>
  value !== undefined && value < 0 ? [invalid(field, value, "must be greater than or equal to 0")] : [];

export const inRange = (field: string, value: number | undefined, min: number, max: number): FieldError[] =>
  value !== undefined && (value < min || value > max)
    ? [invalid(field, value, `must be between ${min} and ${max}, inclusive`)]
    : [];
