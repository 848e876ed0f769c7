import { existsSync } from "node:fs";
import { InputError } from "@orrery/model";
import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { openTrace } from "@orrery/store";
import { checkOutputPath } from "../paths.ts";
import { oneLine } from "../terminal.ts";

function isTrace(file: string): boolean {
  try {
    openTrace(file).close();
    return true;
  } catch {
    return false;
  }
}

/** `--trace *.yaml` must not cost a scenario, nor `--trace *.ts` a plugin. */
export function checkTraceFile(file: string): void {
  checkOutputPath("--trace", file, "trace.db");
  if (/\.(ya?ml|json|[cm]?[jt]s)$/i.test(file) && existsSync(file) && !isTrace(file))
    throw new InputError(`--trace would overwrite ${file}, which is not a trace; name a file such as trace.db`);
}

/**
 * A trace is of one world. Runs are repeatable, so the one worth keeping is simply run again.
 * Returns a further result for the report if the trace could not be written.
 */
export async function traceOne(
  entries: readonly Entry[],
  results: readonly ScenarioResult[],
  options: RunOptions,
): Promise<ScenarioResult | undefined> {
  const hadWorld = ({ seed }: ScenarioResult) => seed !== undefined;
  const failing = results.findIndex((result) => hadWorld(result) && result.status !== "passed");
  const entry = entries[failing >= 0 ? failing : results.findLastIndex(hadWorld)];
  if (!entry) {
    console.error("No scenario could be started, so no trace was written.");
    return undefined;
  }
  const result = await runScenario(entry, options);
  if (result.failure?.file === options.trace) return { ...result, name: `the trace of ${result.name}` };
  console.error(oneLine(`The trace in ${options.trace} is of "${result.name}".`));
  return undefined;
}
