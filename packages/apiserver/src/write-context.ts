import type { Chance } from "@orrery/kernel";
import type { KubeObject } from "@orrery/model";
import type { ClusterStore } from "@orrery/store";
import type { AdmissionChain, AdmissionRequest } from "./admission.ts";
import type { ClusterContext } from "./cluster-context.ts";
import type { KindDefinition, ValidationContext } from "./definition.ts";
import type { WriteRequest } from "./write-request.ts";

/** What the write path of one cluster is built from. */
export interface Backend {
  readonly store: ClusterStore;
  readonly chance: Chance;
  readonly admission: AdmissionChain;
  readonly cluster: ClusterContext;
  readonly notSimulated: (object: KubeObject, message: string) => void;
}

/** One request, about the stored version of a kind. */
export interface Write {
  readonly backend: Backend;
  readonly definition: KindDefinition;
  readonly request: WriteRequest;
}

export const validationContext = ({ backend: { cluster }, request: { warn } }: Write): ValidationContext =>
  warn ? { ...cluster, warn } : cluster;

const ignore = (): void => {};

export function admissionRequest(
  { backend, definition, request }: Write,
  operation: AdmissionRequest["operation"],
  object: KubeObject,
  old?: KubeObject,
): AdmissionRequest {
  return {
    operation,
    kind: definition,
    subresource: request.subresource,
    object,
    old,
    dryRun: request.dryRun ?? false,
    cluster: backend.cluster,
    warn: request.warn ?? ignore,
    notSimulated: (message) => backend.notSimulated(object, message),
  };
}
