import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, repeated } from "./figures.js";

export const COMMAND = join(import.meta.dirname, "../bin/orrery.js");

function runOnce(file) {
  const args = ["--require", join(import.meta.dirname, "report-memory.cjs"), COMMAND, "run", file, "--reporter=json"];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ["ignore", "pipe", "inherit", "pipe"] });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${file} did not pass:\n${String(output[1])}`);
  return { ms, bytes: Number(output[3]), report: JSON.parse(output[1]) };
}

/** The median time and peak memory of whole `orrery run` processes, and the report of the first. */
export async function timeScenario(scenario, scratch, times = 3) {
  const file = join(scratch, "scenario.json");
  writeFileSync(file, JSON.stringify(scenario));
  const runs = await repeated(times, () => runOnce(file));
  return {
    ms: median(runs.map(({ ms }) => ms)),
    bytes: median(runs.map(({ bytes }) => bytes)),
    report: runs[0].report,
  };
}
