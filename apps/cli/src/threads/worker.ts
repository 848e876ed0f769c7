import { parentPort } from "node:worker_threads";
import type { Plan } from "@orrery/lab";
import { entryAt, type RunOptions, runScenario } from "@orrery/scenario";
import type { Subject } from "../explore/tasks.ts";

const exploring = () => import("../explore/tasks.ts");

const TASKS = {
  run: (file: string, index: number, options: RunOptions) => runScenario(entryAt(file, index), options),
  tryRuns: async (subject: Subject, runs: readonly number[]) => (await exploring()).tryRuns(subject, runs),
  shrink: async (subject: Subject, plan: Plan) => (await exploring()).shrink(subject, plan),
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
