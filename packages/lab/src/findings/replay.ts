import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { describeDisturbance } from "../explore/disturbance.ts";
import { Explorer } from "../explore/explorer.ts";
import type { SavedFinding } from "./format.ts";

export interface Replay {
  /** `repeated`: the very same history. `changed`: it fails after another. `unfit`: the run shows nothing. */
  readonly verdict: "repeated" | "changed" | "mended" | "inconclusive" | "unfit";
  readonly message: string;
  /** Of this run, if it failed. */
  readonly story: readonly string[];
}

export interface ReplayResult extends ScenarioResult {
  /** Absent if the scenario does not pass even undisturbed. */
  readonly replay?: Replay;
}

/** Runs a scenario under a finding's plan, and compares what comes of it. A finding that does not fit is an error. */
export async function replayFinding(
  finding: SavedFinding,
  entry: Entry,
  options: Pick<RunOptions, "trace" | "access" | "onWorld"> = {},
): Promise<ReplayResult> {
  const { seed, naming, plan } = finding;
  const explorer = await Explorer.of(entry, { seed, naming, access: options.access });
  if (explorer.undisturbed.status !== "passed") return runScenario(entry, { ...options, seed, naming });
  const { result, history, idle, story, isInconclusive } = await explorer.replay(plan, options);
  const { status, failure, file, line } = result;
  if (status === "error") return result;

  const judged = (verdict: Replay["verdict"], message: string): ReplayResult => ({
    ...result,
    replay: { verdict, message, story },
  });
  const unfit = (why: string): ReplayResult => {
    const message = `the finding no longer fits this scenario: ${why}; explore it again`;
    return {
      ...result,
      status: "error",
      failure: { message, file, line },
      replay: { verdict: "unfit", message, story: [] },
    };
  };

  if (failure && failure.step === finding.failure.step) {
    // The message is not compared here, since it may hold a path, which depends on where the command is run.
    if (history === finding.history) return judged("repeated", "the finding repeats exactly");
    if (failure.message === finding.failure.message)
      return judged("changed", "it fails as it did, but the history that leads there has changed");
  }
  if (isInconclusive)
    return judged("inconclusive", "it no longer fails, but the run is inconclusive: the delay alone cuts it short");
  // What a failure kept from beginning had no chance.
  const missed = idle.filter(({ step }) => step <= (failure?.step ?? Infinity));
  if (missed.length > 0)
    return unfit(`nothing is met by "${missed.map((each) => describeDisturbance(each)).join('" or "')}"`);
  return failure
    ? judged("changed", `it fails in another way; the finding was: ${finding.failure.message}`)
    : judged("mended", "the finding no longer fails");
}
