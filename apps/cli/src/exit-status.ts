import type { ScenarioResult } from "@orrery/scenario";

export const EXIT = { held: 0, failed: 1, wrongInput: 2 } as const;

export function exitStatusOf(results: readonly Pick<ScenarioResult, "status">[]): number {
  if (results.some(({ status }) => status === "error")) return EXIT.wrongInput;
  return results.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.held;
}
