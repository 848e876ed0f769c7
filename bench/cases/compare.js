import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { duration, size } from "../figures.js";
import { COMMAND } from "../orrery.js";

const GOAL_MIB = 500;

export function measure() {
  const compare = "names compare --site propagation.work --schemes upstream,name-hash --size 1000000 --reporter json";
  const args = ["--require", join(import.meta.dirname, "../report-memory.cjs"), COMMAND, ...compare.split(" ")];
  const started = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`orrery ${compare} failed:\n${stderr}`);
  const [bytes, reports] = [Number(output[3]), stderr.match(/named \d+ of/g)?.length ?? 0];
  return [
    {
      work: "comparing two schemes over a million identities, peak memory",
      orrery: `${size(bytes)}, in ${duration(ms)} with ${reports} lines of progress`,
      peer: "",
      ratio: "",
      goal: `under ${GOAL_MIB} MiB, with progress`,
      isMet: bytes < GOAL_MIB * 2 ** 20 && reports > 0,
    },
  ];
}
