import type { Cause } from "@orrery/kernel";
import { type Key, MINUTE } from "@orrery/model";
import { Observable, type OperatorFunction } from "rxjs";
import { Backoff, type BackoffPolicy } from "./backoff.ts";
import type { Context } from "./context.ts";

export interface Verdict {
  /** A conflict is tried again as soon as the cache has caught up. Any other failure backs off. */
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

/** A conflict that keeps coming back although the cache is current is a failure like any other. */
const PROMPT_RETRIES = 10;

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
      /** For each key that is due later, how to call that off. */
      const alarms = new Map<Key, () => void>();
      const conflictsInARow = new Map<Key, number>();
      const backoff = new Backoff(policy);

      function add(key: Key, cause = kernel.cause): void {
        if (waiting.has(key)) return;
        waiting.set(key, cause);
        if (!inFlight.has(key)) kernel.enqueue(() => start(key), cause, host.actor);
      }

      function start(key: Key): void {
        if (subscriber.closed) return;
        waiting.delete(key);
        alarms.get(key)?.();
        alarms.delete(key);
        inFlight.add(key);
        if (host.runsAway(kernel.cause.depth, key)) finish(key, { result: "done", wakeAt: kernel.now() + TRUCE });
        else subscriber.next({ key, finish: (verdict) => finish(key, verdict) });
      }

      function finish(key: Key, { result, wakeAt }: Verdict): void {
        inFlight.delete(key);
        const cause = waiting.get(key);
        if (result === "done") backoff.forget(key);
        if (result !== "conflict") conflictsInARow.delete(key);
        const isStuck = result === "conflict" && !cause;
        const catchingUp = isStuck ? host.catchingUp() : undefined;
        if (isStuck && !catchingUp && mayRetryAtOnce(key)) return add(key, deeper(kernel.cause));

        const backsOff = result === "failed" || isStuck;
        const due = Math.min(wakeAt, backsOff ? backoff.retryAt(key, kernel.now()) : Infinity);
        if (backsOff) kernel.strategy?.noteRetry(due);
        if (cause) kernel.enqueue(() => start(key), cause, host.actor);
        else if (due <= kernel.now()) add(key, deeper(kernel.cause));
        else if (due < Infinity || catchingUp) addLater(key, due, catchingUp);
      }

      function mayRetryAtOnce(key: Key): boolean {
        const conflicts = (conflictsInARow.get(key) ?? 0) + 1;
        conflictsInARow.set(key, conflicts);
        return conflicts <= PROMPT_RETRIES;
      }

      /** At a time, or on a signal if that comes first. */
      function addLater(key: Key, due: number, signal?: Observable<unknown>): void {
        const timer = due < Infinity ? kernel.at(due, () => add(key)) : undefined;
        const listening = signal?.subscribe(() => add(key));
        alarms.set(key, () => {
          timer?.cancel();
          listening?.unsubscribe();
        });
      }

      subscriber.add(() => alarms.forEach((cancel) => cancel()));
      return keys.subscribe({ next: (key) => add(key), error: (error) => subscriber.error(error) });
    });
}
