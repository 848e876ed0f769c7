import type { Recording } from "@orrery/ui-protocol";
import type { Choice } from "../runs/job.ts";
import type { UsedFile } from "../runs/file-policy.ts";
import type { Views } from "../views/views.ts";
import { Refusal } from "../web/guards.ts";
import type { Facts } from "./recording.ts";

/** Where a run came from. Every edit of it keeps this, so that no chain of edits gains a right. */
export interface Origin {
  readonly kind: Recording["kind"];
  readonly choice: Choice;
  readonly original: readonly UsedFile[];
}

/** A history that can be asked about. */
export interface Held {
  readonly facts: Facts;
  readonly origin?: Origin;
  readonly read: <T>(question: (views: Views) => T) => T | Promise<T>;
  /** Ends when there are changes after this version. */
  grownPast?(version: number, signal: AbortSignal): Promise<void>;
  close(): void;
}

const KEPT = 8;

export const LASTING = "0";

/** The recordings that were used last. Each holds a database, and a run's a temporary file. */
export class Shelf {
  /** The least recently used first. */
  readonly #held = new Map<string, Held>();
  #count = 0;

  /** A trace or a live world is never dropped, and has the id `LASTING`. */
  constructor(readonly lasting?: Held) {}

  /** Returns its id. */
  add(held: Held): string {
    const id = String(++this.#count);
    this.#held.set(id, held);
    for (const old of [...this.#held.keys()].slice(0, -KEPT)) this.#drop(old);
    return id;
  }

  get(id: string): Held {
    if (id === LASTING && this.lasting) return this.lasting;
    const held = this.#held.get(id);
    if (!held) throw new Refusal(404, "this run is no longer kept; reload the page");
    this.#held.delete(id);
    this.#held.set(id, held);
    return held;
  }

  close(): void {
    this.lasting?.close();
    for (const id of this.#held.keys()) this.#drop(id);
  }

  #drop(id: string): void {
    this.#held.get(id)?.close();
    this.#held.delete(id);
  }
}
