import type { Entry, ScenarioResult } from "@orrery/scenario";

/** For a scenario whose thread gave no answer. */
export function brokenResult({ file, name = file }: Entry, status: "failed" | "error", error: unknown): ScenarioResult {
  const failure = { file, message: (error as Error).message };
  return { name, file, status, failure, durationMs: 0, changes: 0, warnings: [], problems: [], reads: [] };
}
