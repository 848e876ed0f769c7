// What the admission webhooks of all OpenKruise kinds have in common.
import { type PodTemplateSpec, structSchema } from "@orrery/builtins";
import { ApiError, type FieldError, invalidIf, type Kind, MAX_LABEL_LENGTH } from "@orrery/model";
import { decode, DecodeError } from "@orrery/schema";

export function kruiseNameFaults({ kind }: Kind, name: string): FieldError[] {
  const characters = String.raw`${kind} name must consist of alphanumeric characters or '-' (e.g. 'example-com', regex used for validation is '^[a-zA-Z0-9\-]+$')`;
  return invalidIf("metadata.name", name, [
    ...(/^[a-zA-Z0-9-]+$/.test(name) ? [] : [characters]),
    ...(name.length > MAX_LABEL_LENGTH ? [`must be no more than ${MAX_LABEL_LENGTH} characters`] : []),
  ]);
}

/** Kruise's schemas let a pod template hold anything, so its webhook is the first to read one. */
export function defaultedPodTemplate(webhook: string, template: unknown): PodTemplateSpec {
  try {
    return decode(template ?? {}, structSchema("core.v1.PodTemplateSpec")).value as PodTemplateSpec;
  } catch (error) {
    throw error instanceof DecodeError ? ApiError.deniedByWebhook(webhook, error.message, 400) : error;
  }
}
