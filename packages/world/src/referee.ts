import type { Store } from "@orrery/store";
import { NeverSettles } from "./halts.ts";

/**
 * How long a chain of reactions may grow within one instant. A fight has no end, and honest work, such as a rollout
 * of one pod at a time, takes a few links for each object that there is.
 */
const chainLimit = (objects: number): number => 4000 + 10 * objects;

/**
 * A fight over many objects would take millions of changes to make so long a chain. It shows sooner by how often it
 * has changed each object: honest work does so a few dozen times at most.
 */
const changeLimit = (objects: number): number => 5000 + 100 * objects;
const CHAIN_LIMIT_WHEN_BUSY = 250;

/** A chain that ends in this many reactions without a write is no fight between writers. */
const IDLE_REACTIONS = 1000;

interface Bout {
  readonly since: number;
  /** Fixed at the start, or a fight that makes objects would outrun it. */
  chainLimit: number;
  mostObjects: number;
  fight?: NeverSettles;
}

/** Tells controllers that will never settle from those that have much to do. A bout lasts until the world is at rest. */
export class Referee {
  readonly #store: Store;
  #bout: Bout | undefined;
  /** A fight leaves Events behind, so they must not count as objects. */
  #events: number;
  /** How long the chain of reactions was when the store last changed. */
  #lastWrite = { version: 0, depth: 0 };

  constructor(store: Store, events: number) {
    this.#store = store;
    this.#events = events;
    store.changes.subscribe(({ type, resource }) => {
      if (resource === "events" && type !== "update") this.#events += type === "create" ? 1 : -1;
    });
  }

  /** Begins a bout, unless one is going on. */
  begin(): void {
    this.#bout ??= { since: this.#store.version, chainLimit: chainLimit(this.#store.size), mostObjects: 0 };
  }

  /** Returns the fight, if there was one. */
  end(): NeverSettles | undefined {
    const fight = this.#bout?.fight;
    this.#bout = undefined;
    return fight;
  }

  /** Whether a reconcile at this depth of a chain is part of a fight. */
  runsAway(depth: number, controller: string, key: string): boolean {
    const { version, size, log } = this.#store;
    if (this.#lastWrite.version !== version) this.#lastWrite = { version, depth };
    const bout = this.#bout;
    if (!bout) return false;
    bout.mostObjects = Math.max(bout.mostObjects, size - this.#events);
    if (version - bout.since > changeLimit(bout.mostObjects)) bout.chainLimit = CHAIN_LIMIT_WHEN_BUSY;
    if (depth <= bout.chainLimit) return false;
    bout.fight ??=
      depth - this.#lastWrite.depth > IDLE_REACTIONS
        ? NeverSettles.spinning(controller, key)
        : NeverSettles.fighting([...log.read({ last: 200 })]);
    return true;
  }
}
