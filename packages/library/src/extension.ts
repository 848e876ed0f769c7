import type { Kind, KubeObject } from "@orrery/model";
import type { Observable } from "rxjs";
import type { Context, Reader } from "./context.ts";
import type { DefinedKind } from "./kinds.ts";
import type { NameScheme, NameSite } from "./names.ts";
import type { Outcome } from "./operators.ts";
import type { Setting, Settings } from "./settings.ts";

export interface Controller {
  /** The writer of its changes in the log, and what `disable` and faults call it. */
  readonly name: string;
  /** Called for each cluster, and again after a crash. Whatever the controller remembers must live inside this call. */
  run(context: Context): Observable<Outcome>;
}

type Operation = "create" | "update" | "delete";

interface AdmissionRequest<T extends KubeObject> {
  readonly operation: Operation;
  readonly subresource?: string;
  readonly object: T;
  /** The stored object, on an update. */
  readonly old?: T;
  readonly dryRun: boolean;
  readonly cluster: { readonly read: Reader; readonly settings: Settings; now(): number };
  /** Sends a warning to the client. */
  warn(message: string): void;
}

/** What a webhook would do. It refuses a request by throwing an ApiError. */
export interface Admission<T extends KubeObject = KubeObject> {
  /** Every kind, if left out. */
  readonly kind?: Kind<T>;
  readonly operations: readonly Operation[];
  /** Returns a changed copy. It runs after defaulting and before validation, and not for a delete. */
  mutate?(request: AdmissionRequest<T>): T;
  /** Runs last. */
  validate?(request: AdmissionRequest<T>): void;
}

/** What a plugin exports by default, and what `createWorld` takes in `extensions`. */
export interface Extension {
  readonly name: string;
  /** By default, every cluster. */
  readonly runsIn?: "hubs" | "workload clusters";
  readonly kinds?: readonly DefinedKind[];
  readonly admission?: readonly Admission[];
  readonly controllers?: readonly Controller[];
  readonly sites?: readonly NameSite[];
  /** Further schemes for any site, Orrery's own too. */
  readonly schemes?: readonly (NameScheme & { readonly site: string })[];
  readonly settings?: readonly Setting[];
}
