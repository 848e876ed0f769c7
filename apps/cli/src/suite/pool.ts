import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Entry, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";

export type Assignment = Pick<Entry, "file" | "index">;

/** Each thread has a heap of its own, and no machine gains from more. */
const MAX_THREADS = 256;

/** Runs scenarios on worker threads, and gives their results in the order of the entries, whichever ends first. */
export async function* inThreads(
  entries: readonly Entry[],
  options: RunOptions,
  jobs: number,
): AsyncIterable<ScenarioResult> {
  const spawn = () => new Worker(new URL("worker.js", import.meta.url), { workerData: options });
  const slots = entries.map((entry) => {
    const slot = { entry, deliver: (_result: ScenarioResult) => {} };
    return Object.assign(slot, { result: new Promise<ScenarioResult>((resolve) => (slot.deliver = resolve)) });
  });
  const unassigned = slots.values();

  async function work(): Promise<void> {
    let worker = spawn();
    for (const { entry, deliver } of unassigned) {
      const { file, index, name = file } = entry;
      if (entry.document instanceof Error) {
        deliver(await runScenario(entry, options));
        continue;
      }
      try {
        worker.postMessage({ file, index } satisfies Assignment);
        const [result] = (await once(worker, "message")) as [ScenarioResult];
        deliver(result);
      } catch (error) {
        const failure = { file, message: `its thread died: ${(error as Error).message}` };
        deliver({
          name,
          file,
          status: "failed",
          failure,
          durationMs: 0,
          changes: 0,
          warnings: [],
          problems: [],
          reads: [],
        });
        worker = spawn();
      }
    }
    await worker.terminate();
  }

  const working = Array.from({ length: Math.min(jobs, entries.length, MAX_THREADS) }, work);
  for (const { result } of slots) yield await result;
  await Promise.all(working);
}
