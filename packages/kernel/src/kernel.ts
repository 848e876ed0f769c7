import { type SchedulerAction, type SchedulerLike, Subscription } from "rxjs";
import TinyQueue from "tinyqueue";
import { Fifo } from "./fifo.ts";

/** What a task is a consequence of. It travels with the task, so that pipelines need not pass it along. */
export interface Cause {
  /** The change behind the task, by its resource version. */
  readonly change?: number;
  /** How many reactions, one causing the next, have led here without time moving. */
  readonly depth: number;
}

export interface Timer {
  readonly due: number;
  cancel(): void;
}

/** Whose task it is: a controller's, or that of the watch on one resource. */
export type Actor =
  | { readonly cluster: string; readonly controller: string }
  | { readonly cluster: string; readonly resource: string };

export interface Task {
  readonly run: () => void;
  readonly cause: Cause;
  readonly actor?: Actor;
}

/** Runs the tasks of an instant in another order than the usual one. */
export interface Strategy {
  /** The task to run now. `take` hands over the ready ones in the usual order, and the strategy may keep some for later. */
  choose(take: () => Task | undefined): Task | undefined;
  /** Work has failed, and will be tried again at this time. */
  noteRetry(due: number): void;
}

interface TimedTask extends Task {
  readonly due: number;
  readonly order: number;
  cancelled: boolean;
}

const NO_CAUSE: Cause = { depth: 0 };

/** The one thread of a world: it runs tasks in a fixed order, and moves time only when told to. */
export class Kernel implements SchedulerLike {
  readonly #deliveries = new Fifo<Task>();
  readonly #work = new Fifo<Task>();
  readonly #whenQuiet = new Fifo<Task>();
  readonly #timers = new TinyQueue<TimedTask>([], (a, b) => a.due - b.due || a.order - b.order);
  #timersSet = 0;
  #now: number;
  #cause = NO_CAUSE;
  strategy: Strategy | undefined;

  constructor(start: number) {
    this.#now = start;
  }

  /** Virtual time, in milliseconds since 1970. */
  now(): number {
    return this.#now;
  }

  /** The cause of the running task. */
  get cause(): Cause {
    return this.#cause;
  }

  /** Queues a watch event. These run before all work, so that a cache is current when a controller reads it. */
  deliver(run: () => void, cause: Cause, actor?: Actor): void {
    this.#deliveries.push({ run, cause, actor });
  }

  /** Queues work for the present instant: first in, first out. */
  enqueue(run: () => void, cause = this.#cause, actor?: Actor): void {
    this.#work.push({ run, cause, actor });
  }

  /** Queues work for the present instant that runs only when there is no other. */
  whenQuiet(run: () => void): void {
    this.#whenQuiet.push({ run, cause: this.#cause });
  }

  at(time: number, run: () => void): Timer {
    const due = Math.ceil(time);
    const cause = due > this.#now ? { change: this.#cause.change, depth: 0 } : this.#cause;
    const task = { run, cause, due, order: this.#timersSet++, cancelled: false };
    this.#timers.push(task);
    return { due, cancel: () => void (task.cancelled = true) };
  }

  /** Lets RxJS operators such as `delay` and `timer` run on virtual time. */
  schedule<T>(work: (this: SchedulerAction<T>, state: T) => void, delay = 0, state?: T): Subscription {
    let timer: Timer | undefined;
    const action: SchedulerAction<T> = Object.assign(new Subscription(() => timer?.cancel()), {
      schedule: (nextState?: T, nextDelay = 0) => {
        timer?.cancel();
        if (!action.closed) timer = this.at(this.#now + nextDelay, () => work.call(action, nextState as T));
        return action;
      },
    });
    return action.schedule(state, delay);
  }

  /** When the next timer fires, if any is set. */
  nextDue(): number | undefined {
    while (this.#timers.peek()?.cancelled) this.#timers.pop();
    return this.#timers.peek()?.due;
  }

  /** Runs one task that is due at the present instant, and tells whether there was one. */
  step(): boolean {
    const task = (this.strategy ? this.strategy.choose(() => this.#take()) : this.#take()) ?? this.#whenQuiet.shift();
    if (!task) return false;
    this.#cause = task.cause;
    try {
      task.run();
    } finally {
      this.#cause = NO_CAUSE;
    }
    return true;
  }

  /** Moves time to the next timer, but no further than `limit`. Idle time costs nothing. */
  jump(limit: number): void {
    this.#now = Math.max(this.#now, Math.min(limit, this.nextDue() ?? limit));
  }

  #take(): Task | undefined {
    return this.#deliveries.shift() ?? this.#dueTimer() ?? this.#work.shift();
  }

  #dueTimer(): Task | undefined {
    return (this.nextDue() ?? Infinity) <= this.#now ? this.#timers.pop() : undefined;
  }
}
