// Runs the scenario of a file again and again on one of the bundle's threads, as `orrery run --jobs` would, and prints
// the mean time of a run and the resident size for each batch. It is a process of its own, so that the memory is too.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { repeated } from "./figures.js";

const [file, batches, runs] = process.argv.slice(2);
const worker = new Worker(new URL("../dist/worker.js", import.meta.url));

async function run() {
  worker.postMessage({ task: "run", args: [file, 0, {}] });
  const [result] = await once(worker, "message");
  if (result.status !== "passed") throw new Error(`${file} did not pass: ${JSON.stringify(result)}`);
}

async function batch() {
  const started = performance.now();
  await repeated(Number(runs), run);
  return { ms: (performance.now() - started) / Number(runs), bytes: process.memoryUsage.rss() };
}

console.log(JSON.stringify(await repeated(Number(batches), batch)));
await worker.terminate();
