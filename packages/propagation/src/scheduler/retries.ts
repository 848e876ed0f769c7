import { type Key, MINUTE, SECOND } from "@orrery/model";
import type { Context } from "@orrery/runtime";
import { map, merge, type Observable, timer } from "rxjs";
import type { Refusal } from "./refusal.ts";

/** A binding that no cluster fits is not retried at all. */
const PERIODS: Partial<Record<Refusal["reason"], number>> = { Unschedulable: 5 * MINUTE, SchedulerError: 10 * SECOND };

/**
 * Upstream retries a refused binding for ever. Until a cluster changes, each retry would end as the last did, so only
 * the first one after a change is made, at the time when upstream would make it.
 */
export class Retries {
  readonly #refused = new Map<Key, { readonly at: number; readonly period: number }>();

  constructor(readonly context: Context) {}

  note(key: Key, refusal?: Refusal): void {
    const period = refusal && PERIODS[refusal.reason];
    if (period) this.#refused.set(key, { at: this.context.now(), period });
    else this.#refused.delete(key);
  }

  /** Emits each refused key when its next retry is due. */
  release(): Observable<Key> {
    const { kernel } = this.context.host;
    const retries = [...this.#refused].map(([key, { at, period }]) =>
      timer(period - ((kernel.now() - at) % period), kernel).pipe(map(() => key)),
    );
    this.#refused.clear();
    return merge(...retries);
  }
}
