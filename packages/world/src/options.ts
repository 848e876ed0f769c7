import type { PodRule } from "@orrery/lifecycle";
import type { Labels } from "@orrery/model";
import type { Extension } from "@orrery/runtime";

export interface ClusterOptions {
  /** 3 unless given. They are named node-1, node-2, ... */
  readonly nodes?: number;
  readonly labels?: Labels;
}

export interface WorldOptions {
  /** 1 unless given. */
  readonly seed?: number;
  /** In milliseconds since 1970. The first instant of 2026 unless given. */
  readonly start?: number;
  /** One cluster, `main`, unless given. */
  readonly clusters?: Readonly<Record<string, ClusterOptions>>;
  /** How containers behave. The first rule that matches wins. */
  readonly pods?: readonly PodRule[];
  /** A scheme for each of some name sites. */
  readonly naming?: Readonly<Record<string, string>>;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The names of controllers to leave out. */
  readonly disable?: readonly string[];
  /** Added after those that Orrery ships. */
  readonly extensions?: readonly Extension[];
}

export const LIMITS = { clusters: 1000, nodes: 5000, objects: 500_000, changes: 5_000_000 } as const;
