import type { Cause, Timer } from "@orrery/kernel";
import { type Key, MINUTE } from "@orrery/model";
import { Observable, type OperatorFunction } from "rxjs";
import { Backoff, type BackoffPolicy } from "./backoff.ts";
import type { Context } from "./context.ts";

export interface Verdict {
  /** A conflict is tried again at once. Any other failure backs off. */
  readonly result: "done" | "conflict" | "failed";
  /** When the reconcile asked to be run again, or Infinity. */
  readonly wakeAt: number;
}

/** A key that is handed out. It is not handed out again before `finish` has been called. */
export interface Work {
  readonly key: Key;
  readonly finish: (verdict: Verdict) => void;
}

/** How long a key rests when it is caught in a fight, so that the rest of the world can go on. */
const TRUCE = MINUTE;

const deeper = ({ change, depth }: Cause): Cause => ({ change, depth: depth + 1 });

/**
 * Turns a stream of keys into a stream of work. However often a key arrives while it waits, it is worked on once;
 * if it arrives while it is being worked on, once more. Retries and wake-ups re-enter here, on the virtual clock.
 */
export function workQueue({ host }: Context, policy: Partial<BackoffPolicy> = {}): OperatorFunction<Key, Work> {
  const { kernel } = host;
  return (keys) =>
    new Observable((subscriber) => {
      /** The keys that wait, each with the first cause that asked for it. */
      const waiting = new Map<Key, Cause>();
      const inFlight = new Set<Key>();
      const timers = new Map<Key, Timer>();
      const backoff = new Backoff(policy);

      function add(key: Key, cause = kernel.cause): void {
        if (waiting.has(key)) return;
        waiting.set(key, cause);
        if (!inFlight.has(key)) kernel.enqueue(() => start(key), cause, host.actor);
      }

      function start(key: Key): void {
        if (subscriber.closed) return;
        waiting.delete(key);
        timers.get(key)?.cancel();
        timers.delete(key);
        inFlight.add(key);
        if (host.runsAway(kernel.cause.depth)) finish(key, { result: "done", wakeAt: kernel.now() + TRUCE });
        else subscriber.next({ key, finish: (verdict) => finish(key, verdict) });
      }

      function finish(key: Key, { result, wakeAt }: Verdict): void {
        inFlight.delete(key);
        if (result === "done") backoff.forget(key);
        const due = Math.min(wakeAt, result === "failed" ? backoff.retryAt(key, kernel.now()) : Infinity);
        if (result === "failed") kernel.strategy?.noteRetry(due);
        const cause = waiting.get(key);
        const again = () => add(key);
        if (cause) kernel.enqueue(() => start(key), cause, host.actor);
        else if (result === "conflict" || due <= kernel.now()) add(key, deeper(kernel.cause));
        else if (due < Infinity) timers.set(key, kernel.at(due, again));
      }

      subscriber.add(() => timers.forEach((timer) => timer.cancel()));
      return keys.subscribe({ next: (key) => add(key), error: (error) => subscriber.error(error) });
    });
}
