import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clientOf } from "./client.js";
import { memoryOf } from "./control-plane.js";
import { median, repeated } from "./figures.js";

export const COMMAND = join(import.meta.dirname, "../bin/orrery.js");

/** The time, peak memory and report of one whole process, which must pass. */
export function runOnce(command, file, ...flags) {
  const args = ["--require", join(import.meta.dirname, "report-memory.cjs"), COMMAND, command, file, "--reporter=json"];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, [...args, ...flags], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    maxBuffer: Infinity,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${file} did not pass:\n${String(output[1])}`);
  return { ms, bytes: Number(output[3]), report: JSON.parse(output[1]) };
}

/** The median time and peak memory of whole `orrery run` processes, and the report of the first. */
export async function timeScenario(scenario, scratch, times = 3) {
  const file = join(scratch, "scenario.json");
  writeFileSync(file, JSON.stringify(scenario));
  const runs = await repeated(times, () => runOnce("run", file));
  return {
    ms: median(runs.map(({ ms }) => ms)),
    bytes: median(runs.map(({ bytes }) => bytes)),
    report: runs[0].report,
  };
}

/** The path of the database that a run of the scenario leaves. */
export function traceScenario(scenario, scratch) {
  const [file, trace] = [join(scratch, "traced.json"), join(scratch, "trace.db")];
  writeFileSync(file, JSON.stringify(scenario));
  runOnce("run", file, "--trace", trace);
  return trace;
}

/** Runs `work` against an `orrery serve` whose files start with `stem`. */
export async function withOrrery(stem, work, flags = []) {
  const args = [COMMAND, "serve", "--db", `${stem}.db`, "--kubeconfig", `${stem}.kubeconfig`, ...flags];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    await once(server.stdout, "data");
    const kubeconfig = JSON.parse(readFileSync(`${stem}.kubeconfig`, "utf8"));
    return await work({ send: clientOf(kubeconfig), kubeconfig, memory: (field) => memoryOf(server.pid, field) });
  } finally {
    server.kill();
    await once(server, "close");
  }
}
