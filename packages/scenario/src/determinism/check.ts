import type { Change } from "@orrery/store";
import type { World } from "@orrery/world";
import type { Entry } from "../files/discover.ts";
import type { Scenario } from "../format/scenario.ts";
import { withPlugins } from "../plugins/with-plugins.ts";
import type { Failure, ScenarioResult } from "../result.ts";
import { type RunOptions, runOnce } from "../run.ts";
import { firstDifference } from "./first-difference.ts";
import { Outside } from "./outside.ts";

interface Run {
  readonly result: ScenarioResult;
  readonly history: readonly Change[];
  readonly outside: Outside;
  /** With its plugins. Undefined if they could not be loaded. */
  readonly scenario?: Scenario;
}

/** With `loaded`, the plugins' modules are as an earlier run has left them. */
async function observe(entry: Entry, options: RunOptions, outside: Outside, loaded?: Scenario): Promise<Run> {
  let scenario = loaded;
  let history: Change[] = [];
  const load = async (parsed: Scenario) => (scenario ??= await withPlugins(parsed, options.access, true));
  const atEnd = (world: World) => void (history = [...world.store.log.read()]);
  const result = await outside.during(() => runOnce(entry, options, { load, atEnd }));
  return { result, history, outside, scenario };
}

const endOf = ({ result: { status, failure, pluginErrors = [] } }: Run): string =>
  [
    `${status}${failure ? `: ${failure.message}` : ""}`,
    ...pluginErrors.map(({ message }) => `a plugin threw ${message}`),
  ].join("; ");

function divergence(first: Run, second: Run): Omit<Failure, "file"> | undefined {
  const found = firstDifference(first.history, second.history);
  if (found || endOf(first) === endOf(second)) return found;
  return {
    message: "the changes are the same, and the ends are not",
    lines: [`- ${endOf(first)}`, `+ ${endOf(second)}`],
  };
}

/**
 * The second run has another wall clock, other random numbers, and plugins that have run before. What those work out
 * as they are loaded would stay the same, so a scenario with plugins runs a third time, with them loaded anew.
 */
export async function checkDeterminism(entry: Entry, options: RunOptions): Promise<ScenarioResult> {
  const first = await observe(entry, options, new Outside());
  const { result, scenario } = first;
  if (!scenario || result.status === "error") return result;

  const again = { ...options, update: false, trace: undefined };
  const second = await observe(entry, again, new Outside(first.outside), scenario);
  const hasPlugins = scenario.pluginFiles.length > 0;
  const found =
    divergence(first, second) ??
    (hasPlugins ? divergence(first, await observe(entry, again, new Outside(first.outside))) : undefined);

  const reads = [...new Map([...first.outside.reads, ...second.outside.reads]).values()];
  if (!found) {
    const idle = reads.map(({ place, what }) => ({
      object: place,
      message: `it reads ${what}, though that made no difference this time`,
      count: 1,
    }));
    return { ...result, warnings: [...result.warnings, ...idle] };
  }
  const causes = reads.map(({ place, what }) => `${place} reads ${what}`);
  if (hasPlugins && causes.length === 0)
    causes.push("does a plugin keep something in its module, outside `run`, or use node:crypto, files or the process?");
  const message = [`two runs differ (- the first, + the second): ${found.message}`, ...causes].join("\n");
  return { ...result, status: "failed", failure: { file: result.file, line: result.line, ...found, message } };
}
