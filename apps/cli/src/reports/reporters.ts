import type { ReplayResult } from "@orrery/lab";
import type { ScenarioResult } from "@orrery/scenario";
import { printDocument, printJson } from "../terminal.ts";
import { junitReport } from "./junit.ts";
import { prettyReporter } from "./pretty.ts";
import { summaryOf } from "./summary.ts";

export interface Reporter {
  /** `done` counts this result too. */
  progress?(result: ReplayResult, done: number): void;
  finish(results: readonly ScenarioResult[], durationMs: number): void;
}

export const REPORTERS = {
  pretty: prettyReporter,
  json: (): Reporter => ({
    finish: (scenarios, durationMs) =>
      printJson({ ...summaryOf(scenarios), durationMs: Math.round(durationMs), scenarios }),
  }),
  junit: (): Reporter => ({ finish: (results) => printDocument(junitReport(results)) }),
};
