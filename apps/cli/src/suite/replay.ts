import { dirname, join } from "node:path";
import { readFinding, replayFinding, type SavedFinding, scenarioOf } from "@orrery/lab";
import { InputError } from "@orrery/model";
import { type Entry, readText, type ScenarioResult } from "@orrery/scenario";
import type { Reporter } from "../reports/reporters.ts";
import { scenariosIn } from "./select.ts";
import type { SuiteOptions } from "./suite.ts";

const findingIn = (file: string): SavedFinding => readFinding(readText(file), file);

/** Where a finding says that its scenario is. */
export const scenarioFileOf = (file: string): string => join(dirname(file), findingIn(file).scenario.file);

function pick(finding: SavedFinding, file: string, { paths, grep }: SuiteOptions): Entry {
  const entries = scenariosIn(paths, grep);
  try {
    return scenarioOf(finding, entries);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file} does not fit ${paths.join(", ")}: ${error.message}`);
  }
}

export async function runReplay(
  file: string,
  options: SuiteOptions,
  createReporter: (total: number) => Reporter,
): Promise<ScenarioResult[]> {
  const started = performance.now();
  const finding = findingIn(file);
  const result = await replayFinding(finding, pick(finding, file, options), { trace: options.run.trace });
  const reporter = createReporter(1);
  reporter.progress?.(result, 1);
  reporter.finish([result], performance.now() - started);
  return [result];
}
