import { END_OF_TIME } from "@orrery/model";

/** The longest delay that Node's timers take. */
export const LONGEST_WAIT = 2 ** 31 - 1;

/** Ties virtual time to the wall clock: from `start`, it is to run `speed` times as fast. */
export class Pace {
  readonly #since = performance.now();

  constructor(
    readonly start: number,
    readonly speed: number,
  ) {}

  /** What the virtual time should be by now. */
  target(): number {
    return Math.min(this.start + Math.floor((performance.now() - this.#since) * this.speed), END_OF_TIME);
  }

  /** How many real milliseconds it will take to reach a virtual time. */
  until(time: number): number {
    return Math.min(Math.ceil((time - this.target()) / this.speed), LONGEST_WAIT);
  }
}
