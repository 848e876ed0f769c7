import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { brokenResult } from "../threads/broken-result.ts";
import { Pool } from "../threads/pool.ts";

async function runOn(pool: Pool, entry: Entry, options: RunOptions): Promise<ScenarioResult> {
  if (entry.document instanceof Error) return runScenario(entry, options);
  try {
    return await pool.perform("run", entry.file, entry.index, options);
  } catch (error) {
    return brokenResult(entry, "failed", error);
  }
}

/** Runs scenarios on worker threads, and gives their results in the order of the entries, whichever ends first. */
export async function* inThreads(
  entries: readonly Entry[],
  options: RunOptions,
  jobs: number,
): AsyncIterable<ScenarioResult> {
  const pool = new Pool(jobs);
  try {
    for (const result of entries.map((entry) => runOn(pool, entry, options))) yield await result;
  } finally {
    await pool.close();
  }
}
