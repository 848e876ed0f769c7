import { type Entry, loadRealClusters, type ScenarioResult } from "@orrery/scenario";
import { warningLines } from "../reports/failure-lines.ts";
import { printError } from "../terminal.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** npm passes on the Ctrl-C that the terminal has sent already, and that is not a second one. */
const ECHO_TIME = 1000;

/** Runs scenarios on real clusters. A signal ends the process only when the one that is running has been cleared away. */
export async function* onRealClusters(entries: readonly Entry[], kubeconfig: string): AsyncIterable<ScenarioResult> {
  const clusters = new (await loadRealClusters())(kubeconfig);
  const interruption = new AbortController();
  let received = undefined as NodeJS.Signals | undefined;

  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }

  function interrupt(signal: NodeJS.Signals): void {
    if (received) return;
    received = signal;
    setTimeout(stopListening, ECHO_TIME).unref();
    printError("removing what the scenario made; a second Ctrl-C leaves it there");
    interruption.abort();
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    for (const entry of entries) {
      const result = await clusters.run(entry, interruption.signal);
      if (received) return warningLines(result).forEach(printError);
      yield result;
    }
  } finally {
    stopListening();
    if (received) process.kill(process.pid, received);
  }
}
