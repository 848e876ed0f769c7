export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
}

/** A few lines of source that a step teaches. */
export interface Excerpt {
  readonly file: string;
  /** Of the first line, from 1. */
  readonly line: number;
  readonly text: string;
}

/** Something on the timeline that is no change to an object. */
export interface Mark {
  readonly type: "step" | "fault" | "heal" | "problem" | "failure";
  readonly text: string;
  /** The version of the last change before it. */
  readonly after: number;
  readonly time: number;
  /** From 1. */
  readonly step?: number;
  readonly line?: number;
  readonly note?: string;
  /** A question to think about before the step is taken. */
  readonly predict?: string;
  readonly code?: Excerpt;
  readonly controller?: string;
  readonly cluster?: string;
}

/** A step as the scenario has it. A mark tells only of one that was taken. */
export interface WrittenStep {
  /** From 1. */
  readonly number: number;
  readonly verb: string;
  readonly line?: number;
  readonly repeat?: number;
}

export interface Verdict {
  /** `error`: the input was wrong. `stopped`: the run passed a limit of time or memory. */
  readonly status: "passed" | "failed" | "error" | "stopped";
  readonly message?: string;
  /** The report of a failure, as a terminal shows it. */
  readonly report?: readonly string[];
  /** In the scenario's own text. */
  readonly line?: number;
  /** The moment at which a check failed. */
  readonly version?: number;
}

/** What can be changed from one run of a scenario to the next. */
export interface Rerun {
  readonly text: string;
  readonly seed?: number;
  /** A scheme for each of some sites. */
  readonly naming: Readonly<Record<string, string>>;
}

export interface SiteChoice {
  readonly site: string;
  readonly schemes: readonly string[];
  /** That with which the run began. */
  readonly scheme: string;
  /** Whether the run asked it for a name. */
  readonly isUsed: boolean;
}

/** One history of one world. The page holds this much, and asks for the rest as it is needed. */
export interface Recording {
  readonly id: string;
  readonly kind: "scenario" | "lesson" | "finding" | "trace" | "live";
  readonly title: string;
  readonly description?: string;
  readonly file?: string;
  /** The earliest moment worth showing: the clusters have come up, or older history has been dropped. */
  readonly firstVersion: number;
  readonly lastVersion: number;
  /** The writers of its changes, in the order of their first. */
  readonly lanes: readonly string[];
  readonly marks: readonly Mark[];
  readonly warnings: readonly string[];
  readonly verdict?: Verdict;
  /** Of a finding. */
  readonly story?: readonly string[];
  /** Left out of a trace, and of a run that never began or had to be stopped. */
  readonly outline?: readonly WrittenStep[];
  /** Left out where there is no scenario to run again. */
  readonly source?: Rerun & { readonly seedUsed: number; readonly sites: readonly SiteChoice[] };
}
