// What `import ... from "orrery/vitest"` gives. It is here because it tells a failure as the command does.
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { groupBy } from "@orrery/model";
import { discover, runScenario, type ScenarioResult } from "@orrery/scenario";
import { describe, test } from "vitest";
import { failureLines, pluginErrorLines, warningLines } from "./reports/failure-lines.ts";
import { oneLine } from "./terminal.ts";

/** A path, or a `file:` URL. */
type Path = string | { readonly href: string };

interface Options {
  /** In place of each scenario's own. */
  readonly seed?: number;
  /** Schemes that override those at the top of each scenario. */
  readonly naming?: Readonly<Record<string, string | { readonly cel: string }>>;
  /** Write snapshots rather than compare them. */
  readonly update?: boolean;
}

function throwIfFailed(result: ScenarioResult): void {
  if (!result.failure) return;
  const lines = failureLines(result, result.failure).map(({ text }) => text);
  const thrown = result.pluginErrors?.flatMap((each) => ["", ...pluginErrorLines(each)]) ?? [];
  const error = new Error([...lines, ...thrown].map(oneLine).join("\n"));
  // The frames of the runner would only hide the scenario's line.
  error.stack = error.message;
  throw error;
}

/** Declares a test for each scenario in these files and folders. A relative path starts at the working directory. */
export function testScenarios(paths: Path | readonly Path[], { seed, naming, update }: Options = {}): void {
  const given = [paths].flat().map((path) => (typeof path === "string" ? path : fileURLToPath(path.href)));
  const entries = discover(given);
  if (entries.length === 0) throw new Error(`there is no scenario in ${given.join(", ")}`);
  for (const [file, ofFile] of groupBy(entries, (entry) => entry.file)) {
    describe(relative(".", file), () => {
      for (const entry of ofFile) {
        // No test may fail for the slowness of a machine, and virtual time ends every scenario.
        test(entry.name ?? `scenario ${entry.index + 1}`, { timeout: 0 }, async ({ annotate }) => {
          const result = await runScenario(entry, { seed, naming, update });
          for (const warning of warningLines(result)) await annotate(oneLine(warning), "warning");
          throwIfFailed(result);
          for (const thrown of result.pluginErrors ?? [])
            console.warn(pluginErrorLines(thrown).map(oneLine).join("\n"));
        });
      }
    });
  }
}
