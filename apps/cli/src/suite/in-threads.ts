import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { Pool } from "../threads/pool.ts";

async function runOn(pool: Pool, entry: Entry, options: RunOptions): Promise<ScenarioResult> {
  if (entry.document instanceof Error) return runScenario(entry, options);
  const { file, index, name = file } = entry;
  try {
    return await pool.perform("run", file, index, options);
  } catch (error) {
    const failure = { file, message: (error as Error).message };
    return { name, file, status: "failed", failure, durationMs: 0, changes: 0, warnings: [], problems: [], reads: [] };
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
