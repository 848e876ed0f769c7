import { type Entry, loadRealClusters, type ScenarioResult } from "@orrery/scenario";
import { Interruption } from "../interruption.ts";
import { warningLines } from "../reports/failure-lines.ts";
import { printError } from "../terminal.ts";

/** Runs scenarios on real clusters. A signal ends the process only when the one that is running has been cleared away. */
export async function* onRealClusters(entries: readonly Entry[], kubeconfig: string): AsyncIterable<ScenarioResult> {
  const clusters = new (await loadRealClusters())(kubeconfig);
  const interruption = new Interruption(() =>
    printError("removing what the scenario made; a second Ctrl-C leaves it there"),
  );
  try {
    for (const entry of entries) {
      const result = await clusters.run(entry, interruption.signal);
      if (interruption.received) return warningLines(result).forEach(printError);
      yield result;
    }
  } finally {
    interruption.stopListening();
    if (interruption.received) process.kill(process.pid, interruption.received);
  }
}
