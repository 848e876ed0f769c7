import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, race, size } from "../figures.js";
import { bootTime, SMALL } from "./start.js";

const BATCH = 500;
const WARM_UP = 4;
const MEASURED = 20;

export async function measure(scratch) {
  const boot = await bootTime(scratch);
  const file = join(scratch, "scenario.json");
  writeFileSync(file, JSON.stringify(SMALL));
  const args = [join(import.meta.dirname, "../warm-runs.js"), file, WARM_UP + MEASURED, BATCH];
  const batches = JSON.parse(execFileSync(process.execPath, args));
  const [before, after] = [batches[WARM_UP - 1].bytes, batches.at(-1).bytes];
  const ms = median(batches.slice(WARM_UP).map((batch) => batch.ms));
  return [
    race("a fresh world for the small scenario in a warm process, against boot alone", ms, boot, 1000),
    {
      work: "the same, memory after 10,000 runs",
      orrery: size(after),
      peer: `before them: ${size(before)}`,
      ratio: `${(after / before).toFixed(2)}×`,
      goal: "at most 1.1×",
      isMet: after / before <= 1.1,
    },
  ];
}
