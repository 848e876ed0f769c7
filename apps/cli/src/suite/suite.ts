import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { inlineLess } from "../optimizer.ts";
import type { Reporter } from "../reports/reporters.ts";
import type { Shard } from "../shard.ts";
import { scenariosIn, shareOf } from "./select.ts";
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
    return (await import("./replay.ts")).runReplay(options.replay, options, createReporter);
  const started = performance.now();
  const entries = shareOf(options.shard, scenariosIn(options.paths, options.grep));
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
