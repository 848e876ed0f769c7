// What the admission webhooks of all OpenKruise kinds have in common.
import { structSchema } from "@orrery/builtins";
import {
  ApiError,
  type FieldError,
  invalidIf,
  isRecord,
  type JsonRecord,
  type Kind,
  MAX_LABEL_LENGTH,
} from "@orrery/model";
import { decode, DecodeError } from "@orrery/schema";

export function kruiseNameFaults({ kind }: Kind, name: string): FieldError[] {
  const characters = String.raw`${kind} name must consist of alphanumeric characters or '-' (e.g. 'example-com', regex used for validation is '^[a-zA-Z0-9\-]+$')`;
  return invalidIf("metadata.name", name, [
    ...(/^[a-zA-Z0-9-]+$/.test(name) ? [] : [characters]),
    ...(name.length > MAX_LABEL_LENGTH ? [`must be no more than ${MAX_LABEL_LENGTH} characters`] : []),
  ]);
}

/** A mutating webhook runs before the schema is checked, so any field may still hold anything. */
export function fieldsAt(webhook: string, path: string, value: unknown = {}): JsonRecord {
  if (isRecord(value)) return value;
  throw ApiError.deniedByWebhook(webhook, `${path} must be an object`, 400);
}

/** Kruise's schemas let a template hold anything, so its webhook is the first to read one. */
export function defaultedStruct(webhook: string, struct: Parameters<typeof structSchema>[0], value: unknown): unknown {
  try {
    return decode(value, structSchema(struct)).value;
  } catch (error) {
    throw error instanceof DecodeError ? ApiError.deniedByWebhook(webhook, error.message, 400) : error;
  }
}

export const defaultedPodTemplate = (webhook: string, template: unknown): unknown =>
  defaultedStruct(webhook, "core.v1.PodTemplateSpec", template ?? {});
