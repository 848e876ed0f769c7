import type { LoggedChange } from "@orrery/history";
import type { NameProblem } from "@orrery/naming";
import type { Warning } from "@orrery/world";

/** A place where an object is not as a check says. A side that has nothing there is left out. */
export interface Difference {
  readonly path: string;
  readonly expected?: unknown;
  readonly actual?: unknown;
}

/** What helps to see why a step failed. */
export interface Evidence {
  /** The object that comes nearest to what the check asks for. */
  readonly closest?: string;
  readonly differences?: readonly Difference[];
  /** A diff of text, each line starting with `-` (expected), `+` (actual) or a space. */
  readonly lines?: readonly string[];
  /** The values of the parts that decided a `cel`, such as `self.spec.replicas is 3`. */
  readonly values?: readonly string[];
  readonly changes?: readonly LoggedChange[];
  /** In a fleet: what the hub knows of why something has not reached a member. */
  readonly conditions?: readonly string[];
  /** Events of type Warning. */
  readonly warnings?: readonly string[];
  /** Of a controller that crashed. */
  readonly stack?: string;
}

export interface Failure extends Evidence {
  readonly message: string;
  readonly file: string;
  readonly line?: number;
  /** From 1. */
  readonly step?: number;
  readonly note?: string;
  /** Virtual time. */
  readonly time?: string;
}

/** What a plugin threw, once for all the times that it did. */
export interface PluginError {
  readonly plugin: string;
  /** `controller widget`, `admission`, `scheme short of job.pod`. */
  readonly part: string;
  /** What it was working on the first time. */
  readonly subject?: string;
  readonly message: string;
  readonly count: number;
  readonly file?: string;
  readonly line?: number;
  /** Only the frames that lie in plugins. */
  readonly stack?: string;
}

/** Plain data: it crosses threads, and is what the JSON report prints. */
export interface ScenarioResult {
  readonly name: string;
  readonly file: string;
  readonly line?: number;
  /** `failed`: a check did not hold. `error`: the input was wrong. `skipped`: a real cluster cannot run it. */
  readonly status: "passed" | "failed" | "error" | "skipped";
  /** Why it was skipped. */
  readonly reason?: string;
  readonly seed?: number;
  /** Wall-clock time. */
  readonly durationMs: number;
  /** How many changes the world went through. */
  readonly changes: number;
  readonly failure?: Failure;
  readonly warnings: readonly Warning[];
  readonly problems: readonly NameProblem[];
  /** Left out if there are none. They fail nothing by themselves. */
  readonly pluginErrors?: readonly PluginError[];
  /** The manifests, snapshots and plugins that the scenario read. */
  readonly reads: readonly string[];
}
