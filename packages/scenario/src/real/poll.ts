import { setTimeout as sleep } from "node:timers/promises";

const INTERVAL = 200;

/** Asks until the answer is yes, and at least once. False if the time ran out first. */
export async function poll(patience: number, holds: () => Promise<boolean>, signal?: AbortSignal): Promise<boolean> {
  const deadline = performance.now() + patience;
  while (!(await holds())) {
    if (performance.now() >= deadline) return false;
    await sleep(INTERVAL, undefined, { signal });
  }
  return true;
}
