import type { Kind, KubeObject } from "@orrery/model";
import type { ClusterContext } from "./cluster-context.ts";

export interface AdmissionRequest<T extends KubeObject = KubeObject> {
  readonly operation: "create" | "update" | "delete";
  readonly kind: Kind<T>;
  readonly subresource?: string;
  readonly object: T;
  /** The stored object, on an update. */
  readonly old?: T;
  readonly dryRun: boolean;
  readonly cluster: ClusterContext;
  /** Sends a warning to the client, as a real server would. */
  warn(message: string): void;
  /** Tells the user that the object asks for something which Orrery does not simulate. */
  notSimulated(message: string): void;
}

/** A link of the admission chain. It refuses a request by throwing an ApiError. */
export interface Admission<T extends KubeObject = KubeObject> {
  /** Every kind, if left out. */
  readonly kind?: Kind<T>;
  readonly operations: readonly AdmissionRequest["operation"][];
  /** Runs after defaulting and before validation. It is not asked about a delete. */
  mutate?(request: AdmissionRequest<T>): T;
  /** Runs last. */
  validate?(request: AdmissionRequest<T>): void;
}

const concerns = (link: Admission, { kind, operation }: AdmissionRequest): boolean =>
  (link.kind === undefined || link.kind.resource === kind.resource) && link.operations.includes(operation);

export function mutated(chain: readonly Admission[], request: AdmissionRequest): KubeObject {
  let current = request;
  for (const link of chain) {
    const object = link.mutate && concerns(link, request) ? link.mutate(current) : current.object;
    if (object !== current.object) current = { ...current, object };
  }
  return current.object;
}

export function admit(chain: readonly Admission[], request: AdmissionRequest): void {
  for (const link of chain) if (link.validate && concerns(link, request)) link.validate(request);
}
