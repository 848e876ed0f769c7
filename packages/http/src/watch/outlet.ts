import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { SECOND } from "@orrery/model";

const MIB = 1024 * 1024;
const BUFFER_BYTES = MIB;

// Waiting is counted in ticks, so that a client is not blamed for the time in which the server was busy.
const TICK = SECOND / 4;
const PATIENCE = 30 * SECOND;
/** A client for which this much piles up is given less time. */
const BACKLOG_BYTES = 4 * MIB;
const PATIENCE_WITH_BACKLOG = SECOND;

/** The connection of a watch. It holds little, and cuts off a client that has stopped reading. */
export class Outlet {
  readonly #response: ServerResponse;
  #backlog = 0;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  get isOpen(): boolean {
    return !this.#response.writableEnded && !this.#response.destroyed;
  }

  get isFull(): boolean {
    return this.#response.writableLength > BUFFER_BYTES;
  }

  write(line: Buffer): void {
    this.#backlog = Math.max(this.#backlog - line.length, 0);
    if (this.isOpen) this.#response.write(line);
  }

  /** Notes an event that has to wait in the log. */
  defer(line: Buffer): void {
    this.#backlog += line.length;
  }

  /** Lets other requests have a turn, and then waits until there is room or the connection has closed. */
  async ready(): Promise<void> {
    await nextTurn();
    if (this.isOpen && this.isFull) await this.#waitFor("drain");
  }

  end(): void {
    if (!this.isOpen) return;
    this.#response.end();
    void this.#waitFor("finish");
  }

  #waitFor(event: "drain" | "finish"): Promise<void> {
    const response = this.#response;
    let waited = 0;
    const ticks = setInterval(() => {
      waited += TICK;
      if (waited >= (this.#backlog > BACKLOG_BYTES ? PATIENCE_WITH_BACKLOG : PATIENCE)) response.destroy();
    }, TICK).unref();
    return new Promise((resolve) => {
      const done = () => {
        clearInterval(ticks);
        response.off(event, done).off("close", done);
        resolve();
      };
      response.on(event, done).on("close", done);
    });
  }
}
