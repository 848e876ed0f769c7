// What crosses between the server and the thread of a run.
import type { ReplayResult, SavedFinding } from "@orrery/lab";
import type { Rerun, SiteChoice, WrittenStep } from "@orrery/ui-protocol";
import type { UsedFile } from "./file-policy.ts";

/** One of the scenarios in a file. */
export interface Choice {
  readonly file: string;
  readonly index: number;
  readonly name?: string;
  /** To be replayed in it. */
  readonly finding?: SavedFinding;
}

/** The text stands in for that of the whole file, so that its lines are the file's. */
export interface Job extends Choice, Rerun {
  /** Given if the text comes from the page: what the file's own text used. */
  readonly original?: readonly UsedFile[];
}

export interface Outcome {
  readonly result: ReplayResult;
  readonly sites: readonly SiteChoice[];
  readonly outline?: readonly WrittenStep[];
}

/** Files are told as they are used, so that they are known even of a run that has to be stopped. */
export type Message = { readonly used: UsedFile } | { readonly outcome: Outcome };
