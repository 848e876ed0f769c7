import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Request, Tasks } from "./worker.ts";

/** Each thread has a heap of its own, and no machine gains from more. */
const MAX_THREADS = 256;

/** A thread, which starts with its first task and anew after it has died. */
class Thread {
  #worker: Worker | undefined;

  async perform(request: Request): Promise<unknown> {
    const worker = (this.#worker ??= this.#start());
    const answered = new AbortController();
    worker.postMessage(request);
    try {
      const [answer] = await Promise.race([
        once(worker, "message", answered),
        once(worker, "exit", answered).then(([status]) => Promise.reject(new Error(`it exited with ${status}`))),
      ]);
      return answer;
    } catch (error) {
      throw new Error(`its thread died: ${(error as Error).message}`, { cause: error });
    } finally {
      answered.abort();
    }
  }

  /** What a plugin left running can end a thread between two tasks too. */
  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    const forget = () => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on("error", forget).on("exit", forget);
  }

  async end(): Promise<void> {
    await this.#worker?.terminate();
  }
}

/** Worker threads that take tasks first come, first served. */
export class Pool {
  readonly #threads: readonly Thread[];
  readonly #idle: Thread[];
  readonly #waiting: ((thread: Thread) => void)[] = [];

  constructor(jobs: number) {
    this.#threads = Array.from({ length: Math.min(jobs, MAX_THREADS) }, () => new Thread());
    this.#idle = [...this.#threads];
  }

  get size(): number {
    return this.#threads.length;
  }

  /** Arguments and answer cross threads, so they are plain data. Rejects if the thread dies. */
  async perform<Name extends keyof Tasks>(
    task: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const thread = this.#idle.pop() ?? (await new Promise<Thread>((resolve) => this.#waiting.push(resolve)));
    try {
      return (await thread.perform({ task, args })) as Awaited<ReturnType<Tasks[Name]>>;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#idle.push(thread);
    }
  }

  /** Tasks that are running reject, and those that wait never start. */
  async close(): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all(this.#threads.map((thread) => thread.end()));
  }
}
