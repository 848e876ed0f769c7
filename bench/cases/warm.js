import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, race, size } from "../figures.js";
import { bootTime, SMALL } from "./start.js";

const BATCH = 500;
const WARM_UP = 4;
const MEASURED = 20;
/** Garbage piles up until V8's first full collection, so only a longer look tells it from a leak. */
const WATCHED = 60;

export async function measure(scratch) {
  const boot = await bootTime(scratch);
  const file = join(scratch, "scenario.json");
  writeFileSync(file, JSON.stringify(SMALL));
  const args = [join(import.meta.dirname, "../warm-runs.js"), file, WARM_UP + WATCHED, BATCH];
  const batches = JSON.parse(execFileSync(process.execPath, args));
  const ms = median(batches.slice(WARM_UP, WARM_UP + MEASURED).map((batch) => batch.ms));

  function memoryAfter(count) {
    const [before, after] = [batches[WARM_UP - 1].bytes, batches[WARM_UP - 1 + count].bytes];
    return {
      work: `the same, memory after ${(count * BATCH).toLocaleString("en")} runs`,
      orrery: size(after),
      peer: `before them: ${size(before)}`,
      ratio: `${(after / before).toFixed(2)}×`,
      goal: "at most 1.1×",
      isMet: after / before <= 1.1,
    };
  }

  return [
    race("a fresh world for the small scenario in a warm process, against boot alone", ms, boot, 1000),
    memoryAfter(MEASURED),
    memoryAfter(WATCHED),
  ];
}
