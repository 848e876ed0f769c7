// Spelt as in a scenario, so a duration is text such as "90s", "1h30m" or "7d".
import type { Labels } from "@orrery/model";
import type { Extension } from "./extension.ts";

interface ClusterOptions {
  /** 3 unless given, and none in a hub. */
  readonly nodes?: number;
  readonly hub?: boolean;
  /** The name of its hub. */
  readonly memberOf?: string;
  readonly labels?: Labels;
}

interface PodRule {
  /** A pattern with `*` and `?`. */
  readonly image?: string;
  readonly startAfter?: string;
  readonly runFor?: string;
  readonly exitCode?: number;
  readonly ready?: boolean;
}

export interface WorldOptions {
  /** 1 unless given. */
  readonly seed?: number;
  /** `2026-01-01T00:00:00Z` unless given. */
  readonly start?: string | Date;
  /** One cluster, `main`, unless given. */
  readonly clusters?: Readonly<Record<string, ClusterOptions>>;
  /** How containers behave. The first rule that matches wins. */
  readonly pods?: readonly PodRule[];
  /** A scheme for each of some name sites. */
  readonly naming?: Readonly<Record<string, string | { readonly cel: string }>>;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The names of controllers to leave out. */
  readonly disable?: readonly string[];
  /** What a scenario's `plugins` would export. */
  readonly extensions?: readonly Extension[];
}

interface Lag {
  readonly controller?: string;
  readonly kind?: string;
  readonly by: string;
}

interface Crash {
  readonly controller: string;
  readonly afterWrites?: number;
  readonly down?: string;
  readonly stale?: boolean;
}

interface FailingRequests {
  readonly controller?: string;
  readonly verb?: string;
  readonly kind?: string;
  readonly subresource?: string;
  readonly error?: string;
  readonly after?: number;
  readonly times?: number;
  readonly committed?: boolean;
}

export type Fault =
  | { readonly lag: Lag }
  | { readonly crash: Crash }
  | { readonly api: FailingRequests }
  | { readonly partition: string }
  | { readonly nodeDown: string };
