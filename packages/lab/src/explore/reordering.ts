import type { Actor, Kernel, Strategy, Task } from "@orrery/kernel";
import type { Hold } from "./disturbance.ts";

export const keyOfActor = (actor: Actor): string =>
  "controller" in actor
    ? `${actor.cluster} controller ${actor.controller}`
    : `${actor.cluster} watch ${actor.resource}`;

interface Armed {
  readonly hold: Hold;
  readonly key: string;
  readonly onEffect: (first: Task) => void;
  tasksToGo: number;
}

interface Pause {
  readonly concerns: (actor: Actor) => boolean;
  readonly tasks: Task[];
}

/** The kernel's usual order, but for the actors that are held back. Each actor's own tasks stay in order. */
export class Reordering implements Strategy {
  #armed: Armed[] = [];
  readonly #held = new Map<string, { readonly tasks: Task[]; readonly until: number }>();
  readonly #released: Task[] = [];
  readonly #pauses = new Set<Pause>();
  #turn = 0;
  /** When all the work that has failed so far will have been tried again. */
  lastRetry = -Infinity;

  constructor(readonly kernel: Kernel) {}

  arm(hold: Hold, onEffect: Armed["onEffect"]): void {
    this.#armed.push({ hold, key: keyOfActor(hold.hold), onEffect, tasksToGo: hold.from });
  }

  /** Holds actors back while time passes, until the returned function is called. */
  pause(concerns: Pause["concerns"]): () => void {
    const pause: Pause = { concerns, tasks: [] };
    this.#pauses.add(pause);
    return () => {
      this.#pauses.delete(pause);
      for (const { run, cause, actor } of pause.tasks) this.kernel.enqueue(run, cause, actor);
    };
  }

  noteRetry(due: number): void {
    if (due < Infinity) this.lastRetry = Math.max(this.lastRetry, due);
  }

  choose(take: () => Task | undefined): Task | undefined {
    this.#turn++;
    for (const [key, { until }] of this.#held) if (until <= this.#turn) this.#release(key);
    for (;;) {
      const task = this.#released.shift() ?? take();
      if (task) {
        if (!this.#keeps(task)) return task;
        continue;
      }
      const [longestHeld] = this.#held.keys();
      if (longestHeld === undefined) return undefined;
      this.#release(longestHeld);
    }
  }

  #release(key: string): void {
    this.#released.unshift(...(this.#held.get(key)?.tasks ?? []));
    this.#held.delete(key);
  }

  #keeps(task: Task): boolean {
    const { actor } = task;
    if (!actor) return false;
    for (const { concerns, tasks } of this.#pauses) if (concerns(actor)) return tasks.push(task) > 0;
    if (this.#armed.length + this.#held.size === 0) return false;
    const key = keyOfActor(actor);
    if (!this.#held.has(key)) this.#countTask(key, task);
    return this.#held.get(key)?.tasks.push(task) !== undefined;
  }

  #countTask(key: string, task: Task): void {
    for (const armed of this.#armed) if (armed.key === key) armed.tasksToGo--;
    const due = this.#armed.find((armed) => armed.key === key && armed.tasksToGo <= 0);
    if (!due) return;
    this.#armed = this.#armed.filter((armed) => armed !== due);
    this.#held.set(key, { tasks: [], until: this.#turn + due.hold.tasks });
    due.onEffect(task);
  }
}
