import { setImmediate } from "node:timers/promises";

/** Those by which a user or a supervisor asks a process to end. */
export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets a long write end before a signal ends the process, which would leave half a file behind. */
export async function uninterrupted(write: () => void): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => (received ??= signal);
  const wouldEnd = ENDING_SIGNALS.filter((signal) => process.listenerCount(signal) === 0);
  for (const signal of wouldEnd) process.on(signal, hold);
  try {
    write();
  } finally {
    // Node hears of signals once in a turn of its loop, and may have been past that point in this one.
    await setImmediate();
    await setImmediate();
    for (const signal of wouldEnd) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}
