import type { PodRule } from "@orrery/lifecycle";
import type { Labels } from "@orrery/model";
import type { SchemeChoice } from "@orrery/naming";
import type { ClusterSpec, Extension } from "@orrery/runtime";

export interface ClusterOptions {
  /** 3 unless given, and none in a hub. They are named node-1, node-2, ... */
  readonly nodes?: number;
  readonly labels?: Labels;
  /** A hub stores workloads and runs none: it propagates them to its members. */
  readonly hub?: boolean;
  /** The name of its hub. */
  readonly memberOf?: string;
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
  readonly naming?: Readonly<Record<string, SchemeChoice>>;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The names of controllers to leave out. */
  readonly disable?: readonly string[];
  /** Added after those that Orrery ships. */
  readonly extensions?: readonly Extension[];
  /** Users' extensions, which `checkPlugins` has passed. What they throw is noted, and does not halt the world. */
  readonly plugins?: readonly Extension[];
}

export const LIMITS = { clusters: 1000, nodes: 5000, objects: 500_000, changes: 5_000_000 } as const;

const DEFAULT_NODES = 3;

export const specsOf = ({ clusters = { main: {} } }: WorldOptions): ClusterSpec[] =>
  Object.entries(clusters).map(([name, given]) => ({
    ...given,
    name,
    nodes: given.nodes ?? (given.hub ? 0 : DEFAULT_NODES),
  }));
