// What a worker thread does for `orrery explore`.
import { Explorer, type FaultType, type Plan, type Trial } from "@orrery/lab";
import { equal } from "@orrery/model";
import { entryAt, type RunOptions, type ScenarioResult } from "@orrery/scenario";

/** Which scenario to explore, and how. */
export interface Subject extends Pick<RunOptions, "seed" | "naming"> {
  readonly file: string;
  readonly index: number;
  readonly faults: readonly FaultType[];
}

export interface Shrunk {
  readonly plan: Plan;
  readonly story: readonly string[];
  readonly history: string;
  readonly result: ScenarioResult;
}

/** Scenarios are handed out one after the other, so a thread need keep only its last. */
let last: { subject: Subject; explorer: Explorer } | undefined;

async function explorerOf(subject: Subject): Promise<Explorer> {
  if (!last || !equal(last.subject, subject)) {
    const { file, index, ...options } = subject;
    last = { subject, explorer: await Explorer.of(entryAt(file, index), options) };
  }
  return last.explorer;
}

/** There are no trials of a scenario that does not pass undisturbed. */
export async function tryRuns(
  subject: Subject,
  runs: readonly number[],
): Promise<{ undisturbed: ScenarioResult; trials: [run: number, Trial][] }> {
  const explorer = await explorerOf(subject);
  const { undisturbed } = explorer;
  const trials: [number, Trial][] = [];
  if (undisturbed.status === "passed") for (const run of runs) trials.push([run, await explorer.run(run)]);
  return { undisturbed, trials };
}

export async function shrink(subject: Subject, failing: Plan): Promise<Shrunk> {
  const explorer = await explorerOf(subject);
  const plan = await explorer.shrink(failing);
  const { result, history, story } = await explorer.replay(plan);
  return { plan, story, history, result };
}
