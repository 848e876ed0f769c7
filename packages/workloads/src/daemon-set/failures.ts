import { type KubeObject, MINUTE, SECOND } from "@orrery/model";

const [FIRST_DELAY, MAX_DELAY] = [SECOND, 15 * MINUTE];
const FORGOTTEN_AFTER = 2 * MAX_DELAY;

// A change to the set may well be the cure, so it starts the count again.
const attemptKey = ({ metadata }: KubeObject, node: string): string => `${metadata.uid}/${metadata.generation}/${node}`;

/** A kubelet that rejects every pod would have its daemon replaced without pause. So each node backs off. */
export class Failures {
  /** Oldest first. */
  readonly #last = new Map<string, { readonly at: number; readonly delay: number }>();

  /** When a failed pod of the set on the node may next be deleted. */
  retryAt(set: KubeObject, node: string): number {
    const last = this.#last.get(attemptKey(set, node));
    return last ? last.at + last.delay : -Infinity;
  }

  note(set: KubeObject, node: string, now: number): void {
    for (const [key, { at }] of this.#last) {
      if (now - at <= FORGOTTEN_AFTER) break;
      this.#last.delete(key);
    }
    const key = attemptKey(set, node);
    const last = this.#last.get(key);
    this.#last.delete(key);
    this.#last.set(key, { at: now, delay: last ? Math.min(2 * last.delay, MAX_DELAY) : FIRST_DELAY });
  }
}
