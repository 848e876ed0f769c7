import { ApiError, END_OF_TIME, InputError } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { World } from "@orrery/world";
import { type Observable, Subject } from "rxjs";
import { Pace } from "./pace.ts";

export interface LiveOptions {
  /** How many times faster than the wall clock virtual time runs. 0 is paused. */
  readonly speed: number;
  /** Told of controllers that fight, crash or meet a limit. The rest of the world goes on. */
  onHalt?(error: Error): void;
  /** Told that a commit failed. Memory is then ahead of the database, so the world answers nothing more. */
  onFailure?(error: Error): void;
}

interface Waiter {
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

/** How many real milliseconds controllers may work before requests get their turn. */
const SLICE = 20;

/** A world that follows the wall clock. It works in turns: controllers run, one commit follows, and then all are told. */
export class LiveWorld {
  readonly #options: LiveOptions;
  readonly #committed = new Subject<Change>();
  #committedVersion: number;
  #uncommitted: Change[] = [];
  #awaitingCommit: Waiter[] = [];
  #awaitingRest: Waiter[] = [];
  #pace: Pace;
  #nextTurn: NodeJS.Immediate | undefined;
  #alarm: NodeJS.Timeout | undefined;
  #ended: Error | undefined;

  constructor(
    readonly world: World,
    options: LiveOptions,
  ) {
    this.#options = options;
    this.#pace = new Pace(world.now(), options.speed);
    world.commit();
    this.#committedVersion = world.store.version;
    world.store.changes.subscribe((change) => this.#uncommitted.push(change));
    this.#requestTurn();
  }

  /** Every change of every cluster, in order, each after its commit. */
  get committed(): Observable<Change> {
    return this.#committed;
  }

  get committedVersion(): number {
    return this.#committedVersion;
  }

  get speed(): number {
    return this.#pace.speed;
  }

  /** Runs `work` at once. Its result or error is held back until all that it wrote or saw is committed. */
  async transact<T>(work: () => T): Promise<T> {
    if (this.#ended) throw this.#ended;
    this.world.kernel.jump(this.#pace.target());
    try {
      return work();
    } finally {
      if (this.#uncommitted.length > 0) await this.#wait(this.#awaitingCommit);
    }
  }

  /** Ends when all that has been written so far is committed, and watchers have been told. */
  nextCommit(): Promise<void> {
    return this.#wait(this.#awaitingCommit);
  }

  /** From the present instant on. What is left of an advance is given up. */
  setSpeed(speed: number): Promise<void> {
    this.world.kernel.jump(this.#pace.target());
    this.#pace = new Pace(this.world.now(), speed);
    return this.#wait(this.#awaitingCommit);
  }

  /** Ends when the controllers have done all that fell due on the way. */
  advance(duration: number): Promise<void> {
    const time = this.#pace.target() + duration;
    if (time > END_OF_TIME) throw new InputError("time cannot pass the end of the year 9999");
    this.#pace = new Pace(time, this.speed);
    return this.#wait(this.#awaitingRest);
  }

  /** Commits what there is, and closes the world. */
  close(): void {
    if (!this.#ended) {
      this.world.kernel.jump(this.#pace.target());
      this.#commit();
      this.#end(new ApiError({ code: 503, reason: "ServiceUnavailable", message: "the server is stopping" }));
    }
    this.world.close();
  }

  #wait(queue: Waiter[]): Promise<void> {
    if (this.#ended) return Promise.reject(this.#ended);
    this.#requestTurn();
    return new Promise((resolve, reject) => queue.push({ resolve, reject }));
  }

  // An immediate runs after all the requests that have arrived, so that one commit covers them.
  #requestTurn(): void {
    this.#nextTurn ??= setImmediate(() => this.#turn());
  }

  #turn(): void {
    this.#nextTurn = undefined;
    clearTimeout(this.#alarm);
    const isAtRest = this.#work();
    this.#commit();
    if (this.#ended) return;
    if (!isAtRest) return this.#requestTurn();
    for (const { resolve } of this.#awaitingRest.splice(0)) resolve();
    const due = this.world.kernel.nextDue();
    if (due !== undefined && this.speed > 0) this.#alarm = setTimeout(() => this.#requestTurn(), this.#pace.until(due));
  }

  #work(): boolean {
    const deadline = performance.now() + SLICE;
    try {
      return this.world.advanceTo(this.#pace.target(), () => performance.now() > deadline);
    } catch (error) {
      this.#options.onHalt?.(error as Error);
      return false;
    }
  }

  #commit(): void {
    try {
      this.world.commit();
    } catch (error) {
      this.#end(new ApiError({ code: 500, reason: "InternalError", message: (error as Error).message }));
      return this.#options.onFailure?.(error as Error);
    }
    for (const change of this.#uncommitted.splice(0)) {
      this.#committedVersion = change.version;
      this.#committed.next(change);
    }
    for (const { resolve } of this.#awaitingCommit.splice(0)) resolve();
    this.world.compact();
  }

  #end(error: ApiError): void {
    this.#ended ??= error;
    clearImmediate(this.#nextTurn);
    clearTimeout(this.#alarm);
    for (const { reject } of [...this.#awaitingCommit.splice(0), ...this.#awaitingRest.splice(0)]) reject(error);
    this.#committed.complete();
  }
}
