import { once } from "node:events";
import { ENDING_SIGNALS } from "@orrery/scenario";

/** npm passes on the Ctrl-C that the terminal has sent already, and that is not a second one. */
const ECHO_TIME = 1000;

/** Catches the first signal that would end the process, so that work can be wound up. A second one does end it. */
export class Interruption {
  received: NodeJS.Signals | undefined;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;

  readonly #interrupt = (signal: NodeJS.Signals): void => {
    if (this.received) return;
    this.received = signal;
    setTimeout(() => this.stopListening(), ECHO_TIME).unref();
    this.#controller.abort();
  };

  constructor(onInterrupt = (): void => {}) {
    this.signal.addEventListener("abort", onInterrupt);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.#interrupt);
  }

  stopListening(): void {
    for (const signal of ENDING_SIGNALS) process.off(signal, this.#interrupt);
  }
}

/** For a server: ends at a signal, or when it has printed to a pipe that is closed. */
export const untilStopped = (): Promise<unknown> =>
  Promise.race([once(new Interruption().signal, "abort"), once(process.stdout, "error")]);
