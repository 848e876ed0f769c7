import type { Catalog, KindDefinition } from "@orrery/apiserver";
import type { Address, KubeObject } from "@orrery/model";
import type { Patch } from "@orrery/schema";

/** The writer of a scenario's own changes in the log. */
export const SCENARIO_WRITER = "scenario";

export interface WriteOptions {
  /** For the log. */
  readonly reason: string;
  /** Refuse unknown fields, as `kubectl apply` does, rather than warn of them, as `kubectl patch` does. */
  readonly isStrict?: boolean;
  readonly subresource?: string;
  readonly warn: (message: string) => void;
}

/** What steps need of a cluster. A write that is refused throws an ApiError. */
export interface ClusterClient {
  readonly name: string;
  readonly catalog: Catalog;
  find(kind: KindDefinition, address: Address): Promise<KubeObject | undefined>;
  list(kind: KindDefinition, namespace: string | undefined): Promise<KubeObject[]>;
  create(kind: KindDefinition, namespace: string | undefined, body: unknown, options: WriteOptions): Promise<void>;
  patch(kind: KindDefinition, address: Address, patch: Patch, options: WriteOptions): Promise<void>;
  delete(kind: KindDefinition, address: Address, propagationPolicy: string, options: WriteOptions): Promise<void>;
}

/** What a scenario runs against. */
export interface Driver {
  /** Without a name, the first. */
  cluster(name: string | undefined): ClusterClient;
  /** In milliseconds since 1970. */
  now(): number;
  /** How long what a step takes to be so now may take to come true. In the simulator, no time at all. */
  readonly patience: number;
  /** Waits until the controllers have reacted to what was written. */
  settle(): Promise<void>;
  /** Asks at each settled instant, until the answer is yes or the deadline has come. */
  waitUntil(deadline: number, holds: () => Promise<boolean>): Promise<void>;
}
