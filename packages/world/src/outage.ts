import type { Kernel, Timer } from "@orrery/kernel";
import type { Controller } from "@orrery/runtime";

export interface OutagePlan {
  readonly controller: Controller;
  /** Without it, the controller dies in every cluster at once. */
  readonly cluster?: string;
  /** How many more writes it gets to make. Events do not count. */
  readonly afterWrites: number;
  /** How long it stays dead, in milliseconds. */
  readonly down: number;
  /** Called when that time is up, in place of `end`. */
  readonly restart?: () => void;
}

/** One death of a controller, from the writes that lead up to it to the restart. */
export class Outage {
  state: "ahead" | "down" | "over" = "ahead";
  writesLeft: number;
  #restart: Timer | undefined;

  constructor(
    readonly plan: OutagePlan,
    readonly kernel: Kernel,
    /** Called when the controller must stop, and when it may start again. */
    readonly onChange: () => void,
  ) {
    this.writesLeft = plan.afterWrites;
  }

  concerns(controller: Controller, cluster: string): boolean {
    return controller === this.plan.controller && (this.plan.cluster ?? cluster) === cluster;
  }

  countWrite(): void {
    if (this.state === "ahead" && --this.writesLeft === 0) this.strike();
  }

  strike(): void {
    this.state = "down";
    this.#restart = this.kernel.at(this.kernel.now() + this.plan.down, this.plan.restart ?? (() => this.end()));
    this.onChange();
  }

  end(): void {
    this.state = "over";
    this.#restart?.cancel();
    this.onChange();
  }
}
