import { parentPort } from "node:worker_threads";
import { entryAt, type RunOptions, runScenario } from "@orrery/scenario";

const TASKS = {
  run: (file: string, index: number, options: RunOptions) => runScenario(entryAt(file, index), options),
};

export type Tasks = typeof TASKS;

export interface Request {
  readonly task: keyof Tasks;
  readonly args: readonly unknown[];
}

parentPort?.on("message", ({ task, args }: Request) => {
  const perform = TASKS[task] as (...given: readonly unknown[]) => Promise<unknown>;
  void perform(...args).then((answer) => parentPort?.postMessage(answer));
});
