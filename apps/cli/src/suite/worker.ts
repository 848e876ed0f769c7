import { parentPort, workerData } from "node:worker_threads";
import { entryAt, type RunOptions, runScenario } from "@orrery/scenario";
import type { Assignment } from "./pool.ts";

parentPort?.on("message", ({ file, index }: Assignment) => {
  void runScenario(entryAt(file, index), workerData as RunOptions).then((result) => parentPort?.postMessage(result));
});
