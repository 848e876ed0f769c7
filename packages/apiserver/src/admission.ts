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

/** The admission of one cluster. Most links are for a single kind, so a request passes only those for its own. */
export class AdmissionChain {
  readonly #links: readonly Admission[];
  readonly #byResource = new Map<string, readonly Admission[]>();

  constructor(links: readonly Admission[]) {
    this.#links = links;
  }

  mutate(request: AdmissionRequest): KubeObject {
    let current = request;
    for (const link of this.#linksFor(request.kind)) {
      const object = link.mutate && link.operations.includes(request.operation) ? link.mutate(current) : current.object;
      if (object !== current.object) current = { ...current, object };
    }
    return current.object;
  }

  validate(request: AdmissionRequest): void {
    for (const link of this.#linksFor(request.kind)) {
      if (link.validate && link.operations.includes(request.operation)) link.validate(request);
    }
  }

  #linksFor({ resource }: Kind): readonly Admission[] {
    let links = this.#byResource.get(resource);
    if (!links) {
      links = this.#links.filter(({ kind }) => kind === undefined || kind.resource === resource);
      this.#byResource.set(resource, links);
    }
    return links;
  }
}
