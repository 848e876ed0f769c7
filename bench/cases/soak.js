import { join } from "node:path";
import { size } from "../figures.js";
import { withOrrery } from "../orrery.js";
import { sizeWithWal, soak, SOAK_FLAGS } from "../soak/soak.js";

const MINUTES = 5;
const ALLOWED_GROWTH = 1.1;

const count = (number) => number.toLocaleString("en");

/** The peak of the last minute against that of the one in the middle. */
function levelling(work, peaks) {
  const growth = peaks.at(-1) / peaks[Math.floor(MINUTES / 2)];
  return {
    work,
    orrery: size(peaks.at(-1)),
    peer: `each minute: ${peaks.map(size).join(", ")}`,
    ratio: `${growth.toFixed(2)}× the third`,
    goal: `at most ${ALLOWED_GROWTH}×`,
    isMet: growth <= ALLOWED_GROWTH,
  };
}

export async function measure(scratch) {
  const stem = join(scratch, "soak");
  const [memoryPeaks, filePeaks] = [[], []];

  function load({ kubeconfig, memory }) {
    const started = performance.now();
    return soak(kubeconfig, () => {
      const minute = Math.floor((performance.now() - started) / 60_000);
      if (minute >= MINUTES) return false;
      memoryPeaks[minute] = Math.max(memoryPeaks[minute] ?? 0, memory("VmRSS"));
      filePeaks[minute] = Math.max(filePeaks[minute] ?? 0, sizeWithWal(`${stem}.db`));
      return true;
    });
  }

  const { changes, events, lost, outOfOrder } = await withOrrery(stem, load, SOAK_FLAGS);
  return [
    {
      work: "five minutes of churn with `--db`, before 100 watchers of which 20 stall",
      orrery: `${count(changes)} changes, ${count(events)} events`,
      ratio: `${count(lost)} lost, ${count(outOfOrder)} out of order`,
      goal: "none",
      isMet: lost + outOfOrder === 0,
    },
    levelling("the server's peak memory in the fifth minute", memoryPeaks),
    levelling("its database and write-ahead log", filePeaks),
  ];
}
