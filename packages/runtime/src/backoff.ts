import { type Key, SECOND } from "@orrery/model";

export interface BackoffPolicy {
  /** The wait after a key's first failure, in milliseconds. Each further failure doubles it. */
  readonly firstDelay: number;
  readonly maxDelay: number;
  readonly maxRetries: number;
}

const DEFAULT_POLICY: BackoffPolicy = { firstDelay: 5, maxDelay: 1000 * SECOND, maxRetries: Infinity };

/** All the keys of a queue together get ten retries a second, after a burst of a hundred. */
const RETRY_SPACING = 100;
const RETRY_BURST = 100;

export class Backoff {
  readonly #policy: BackoffPolicy;
  readonly #failures = new Map<Key, number>();
  #bucketFullAt = -Infinity;

  constructor(policy: Partial<BackoffPolicy>) {
    this.#policy = { ...DEFAULT_POLICY, ...policy };
  }

  /** When to try a failed key again, or Infinity to give up. */
  retryAt(key: Key, now: number): number {
    const { firstDelay, maxDelay, maxRetries } = this.#policy;
    const failures = this.#failures.get(key) ?? 0;
    if (failures >= maxRetries) {
      this.forget(key);
      return Infinity;
    }
    this.#failures.set(key, failures + 1);
    this.#bucketFullAt = Math.max(this.#bucketFullAt, now) + RETRY_SPACING;
    return Math.max(
      now + Math.min(firstDelay * 2 ** failures, maxDelay),
      this.#bucketFullAt - RETRY_BURST * RETRY_SPACING,
    );
  }

  forget(key: Key): void {
    this.#failures.delete(key);
  }
}
