import { InputError } from "@orrery/model";
import { discover, type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { EXIT } from "../exit-status.ts";
import { inlineLess } from "../optimizer.ts";
import type { Reporter } from "../reports/reporters.ts";
import { placesIn, type Shard } from "../shard.ts";
import { plural } from "../terminal.ts";
import { traceOne } from "./trace.ts";

export interface SuiteOptions {
  readonly paths: readonly string[];
  readonly grep?: string;
  readonly shard: Shard;
  readonly jobs: number;
  /** Run on the real clusters of this file. */
  readonly kubeconfig?: string;
  /** Run only the scenario of the finding in this file, as the finding says. */
  readonly replay?: string;
  /** Tell each scenario step by step. */
  readonly narrate?: boolean;
  readonly run: RunOptions;
}

export function scenariosIn(paths: readonly string[], grep: string | undefined): Entry[] {
  const found = discover(paths);
  if (found.length === 0) throw new InputError(`there is no scenario in ${paths.join(", ")}`);
  // What cannot be read may be the very scenario that is asked for, so it stays in.
  const matching = found.filter(({ name, document }) => document instanceof Error || (name ?? "").includes(grep ?? ""));
  if (matching.length === 0)
    throw new InputError(
      `no scenario has ${JSON.stringify(grep)} in its name; --grep takes plain text, and case counts`,
    );
  return matching;
}

function select({ paths, grep, shard }: SuiteOptions): Entry[] {
  const matching = scenariosIn(paths, grep);
  const mine = [...placesIn(shard, matching.length)].flatMap((place) => matching[place] ?? []);
  if (mine.length === 0)
    throw new InputError(
      `shard ${shard.index}/${shard.count} is empty: the suite has only ${plural(matching.length, "scenario")}`,
    );
  return mine;
}

async function* inTurn(entries: readonly Entry[], options: RunOptions): AsyncIterable<ScenarioResult> {
  inlineLess();
  for (const entry of entries) yield await runScenario(entry, options);
}

async function start(
  entries: readonly Entry[],
  { kubeconfig, narrate, jobs, run }: SuiteOptions,
): Promise<AsyncIterable<ScenarioResult>> {
  if (kubeconfig !== undefined) return (await import("./real.ts")).onRealClusters(entries, kubeconfig);
  if (narrate) return (await import("../narrate/narrate.ts")).narrated(entries, run);
  if (jobs > 1 && entries.length > 1) return (await import("./in-threads.ts")).inThreads(entries, run, jobs);
  return inTurn(entries, run);
}

export async function runSuite(
  options: SuiteOptions,
  createReporter: (total: number) => Reporter,
): Promise<ScenarioResult[]> {
  if (options.replay !== undefined)
    return (await import("./replay.ts")).replay(options.replay, options, createReporter);
  const started = performance.now();
  const entries = select(options);
  const reporter = createReporter(entries.length);
  const isSingle = entries.length === 1;
  const each = isSingle ? options.run : { ...options.run, trace: undefined };
  const running = await start(entries, { ...options, run: each });

  const results: ScenarioResult[] = [];
  for await (const result of running) {
    results.push(result);
    reporter.progress?.(result, results.length);
  }
  if (options.run.trace !== undefined && !isSingle) {
    const unwritten = await traceOne(entries, results, options.run);
    if (unwritten) results.push(unwritten);
  }
  reporter.finish(results, performance.now() - started);
  return results;
}

export function exitStatusOf(results: readonly ScenarioResult[]): number {
  if (results.some(({ status }) => status === "error")) return EXIT.wrongInput;
  return results.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.held;
}
