import type { ScenarioResult } from "@orrery/scenario";

export function summaryOf(results: readonly ScenarioResult[]) {
  const count = (wanted: ScenarioResult["status"]) => results.filter(({ status }) => status === wanted).length;
  return {
    total: results.length,
    passed: count("passed"),
    failed: count("failed"),
    errors: count("error"),
    skipped: count("skipped"),
  };
}
