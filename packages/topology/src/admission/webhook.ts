// What the webhooks of both releases have in common.
import type { AdmissionRequest } from "@orrery/apiserver";
import { ApiError, type FieldErrors, type KubeObject } from "@orrery/model";

/** The defaulting and the validating webhook of one kind. The schema is checked between the two. */
export interface Webhook<T extends KubeObject = KubeObject> {
  /** No field has the wrong type, but a required one may be missing. */
  withDefaults?(request: AdmissionRequest<T>): T;
  faults(request: AdmissionRequest<T>): FieldErrors;
  /** Throws if the object must stay. */
  checkDeletion?(request: AdmissionRequest<T>): void;
}

export const GATE_IS_OFF = "can be set only if the ClusterTopology feature flag is enabled";

type Stage = "default" | "validation";

/** Cluster API's webhooks answer with a whole Status, so a client still finds the causes in it. */
export function denial(stage: Stage, { kind }: AdmissionRequest, { status }: ApiError): ApiError {
  const { message } = ApiError.deniedByWebhook(`${stage}.${kind.kind.toLowerCase()}.${kind.group}`, status.message);
  return new ApiError({ ...status, message });
}

export function denyIfAny(stage: Stage, request: AdmissionRequest, faults: FieldErrors): void {
  const causes = [...faults];
  if (causes.length > 0)
    throw denial(stage, request, ApiError.invalid(request.kind, request.object.metadata.name, causes));
}

/** The items whose key an earlier item has. */
export function repeatsIn<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const firsts = new Map(items.map((item, index) => [keyOf(item), index] as const).toReversed());
  return items.filter((item, index) => firsts.get(keyOf(item)) !== index);
}
