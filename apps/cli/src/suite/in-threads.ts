import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { Pool } from "../threads/pool.ts";

/** For a scenario whose thread gave no answer. */
export function brokenResult({ file, name = file }: Entry, status: "failed" | "error", error: unknown): ScenarioResult {
  const failure = { file, message: (error as Error).message };
  return { name, file, status, failure, durationMs: 0, changes: 0, warnings: [], problems: [], reads: [] };
}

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
