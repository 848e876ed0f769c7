import { Worker } from "node:worker_threads";
import type { Verdict } from "@orrery/ui-protocol";
import type { UsedFile } from "./file-policy.ts";
import type { Job, Message, Outcome } from "./job.ts";

export interface Limits {
  readonly seconds: number;
  readonly mebibytes: number;
  readonly runsAtOnce: number;
}

const LIMITS: Limits = { seconds: 30, mebibytes: 1024, runsAtOnce: 4 };

/** A run has a verdict in place of an outcome if it did not come to its end. */
type Ending = Outcome | Verdict;

const stopped = (why: string): Verdict => ({ status: "stopped", message: `the run was stopped: ${why}` });

/** Gives each run a thread of its own, so that nothing that it does or leaves behind can hold up the server. */
export class Runner {
  readonly #workers = new Set<Worker>();
  readonly #limits: Limits;

  constructor(
    readonly script: string,
    limits?: Partial<Limits>,
  ) {
    this.#limits = { ...LIMITS, ...limits };
  }

  /** When this ends, so has the thread. */
  async run(job: Job, trace: string, signal: AbortSignal): Promise<{ ending: Ending; used: UsedFile[] }> {
    const { seconds, mebibytes, runsAtOnce } = this.#limits;
    const used: UsedFile[] = [];
    signal.throwIfAborted();
    if (this.#workers.size >= runsAtOnce) return { ending: stopped("too many others are under way"), used };

    const resourceLimits = { maxOldGenerationSizeMb: mebibytes };
    const worker = new Worker(this.script, { workerData: { job, trace }, resourceLimits });
    this.#workers.add(worker);
    let timer: NodeJS.Timeout | undefined;
    const ending = await new Promise<Ending>((end) => {
      const passed = (limit: string) => end(stopped(`it passed the page's limit of ${limit}`));
      timer = setTimeout(passed, seconds * 1000, `${seconds} s`);
      signal.addEventListener("abort", () => end(stopped("nobody waits for it")));
      worker.on("message", (message: Message) => ("used" in message ? used.push(message.used) : end(message.outcome)));
      worker.on("error", (error: NodeJS.ErrnoException | undefined) => {
        if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") passed(`${mebibytes} MiB of memory`);
        else end({ status: "error", message: error?.message ?? String(error) });
      });
      worker.on("exit", (status) => end({ status: "error", message: `a plugin ended the run with status ${status}` }));
    });
    clearTimeout(timer);
    await worker.terminate();
    this.#workers.delete(worker);
    return { ending, used };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#workers].map((worker) => worker.terminate()));
  }
}
