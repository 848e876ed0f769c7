import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deployment } from "../deployment.js";
import { duration, size } from "../figures.js";
import { runOnce } from "../orrery.js";

const RUNS = Number(process.env.EXPLORE_RUNS ?? 10_000);
const SPEEDUP = 1.7;
const GROWTH = 1.2;

const SCENARIO = {
  name: "a deleted pod is replaced",
  steps: [
    { apply: deployment("web", 3) },
    { delete: { kind: "Pod", selector: "app=web", limit: 1 } },
    { expect: { kind: "Pod", selector: "app=web", count: 3, match: { status: { phase: "Running" } } } },
  ],
};

const speedup = (runs, one, two) => ({
  work: `exploring a small scenario ${runs.toLocaleString("en")} times on two threads, whole process`,
  orrery: duration(two.ms),
  peer: `on one: ${duration(one.ms)}`,
  ratio: `${(one.ms / two.ms).toFixed(2)}× faster`,
  goal: `${SPEEDUP}× faster`,
  isMet: one.ms / two.ms >= SPEEDUP,
});

export function measure(scratch) {
  const file = join(scratch, "scenario.json");
  writeFileSync(file, JSON.stringify(SCENARIO));
  const explore = (runs, jobs) => runOnce("explore", file, `--runs=${runs}`, `--jobs=${jobs}`);
  const [tenth, one] = [explore(RUNS / 10, 1), explore(RUNS, 1)];
  return [
    speedup(RUNS, one, explore(RUNS, 2)),
    // Each thread has its code optimized anew, which weighs less in a longer sweep.
    speedup(4 * RUNS, explore(4 * RUNS, 1), explore(4 * RUNS, 2)),
    {
      work: `exploring it ${RUNS.toLocaleString("en")} times on one thread, peak memory`,
      orrery: size(one.bytes),
      peer: `a tenth of it: ${size(tenth.bytes)}`,
      ratio: `${(one.bytes / tenth.bytes).toFixed(2)}×`,
      goal: `at most ${GROWTH}×`,
      isMet: one.bytes / tenth.bytes <= GROWTH,
    },
  ];
}
