import type { Kernel } from "@orrery/kernel";
import type { ClusterRuntime, Controller } from "@orrery/runtime";
import type { Subscription } from "rxjs";
import type { Fleet } from "./fleet.ts";
import { Outage, type OutagePlan } from "./outage.ts";

/** Keeps each controller running in each cluster that it is for, unless it is disabled or has crashed. */
export class Supervisor {
  readonly #disabled = new Set<Controller>();
  /** By cluster, then by controller. */
  readonly #running = new Map<string, Map<Controller, Subscription>>();
  #outages: readonly Outage[] = [];

  constructor(
    readonly kernel: Kernel,
    readonly fleet: Fleet,
    readonly start: (controller: Controller, cluster: ClusterRuntime) => Subscription,
  ) {}

  /** Starts and stops the controllers of a cluster, so that those run that should. */
  tend(cluster: ClusterRuntime): void {
    const running = this.#running.get(cluster.name) ?? new Map<Controller, Subscription>();
    this.#running.set(cluster.name, running);
    for (const controller of this.fleet.controllersOf(cluster.spec)) {
      const isDown = this.#outages.some((each) => each.state === "down" && each.concerns(controller, cluster.name));
      if (isDown || this.#disabled.has(controller)) {
        // All that a controller remembers lives in its subscription.
        running.get(controller)?.unsubscribe();
        running.delete(controller);
      } else if (!running.has(controller)) running.set(controller, this.start(controller, cluster));
    }
  }

  abandon(cluster: string): void {
    for (const running of this.#running.get(cluster)?.values() ?? []) running.unsubscribe();
    this.#running.delete(cluster);
  }

  disable(controller: Controller): void {
    this.#disabled.add(controller);
    this.#tendAll();
  }

  crash(plan: OutagePlan): Outage {
    const outage = new Outage(plan, this.kernel, () => this.#tendAll());
    this.#outages = [...this.#outages.filter(({ state }) => state !== "over"), outage];
    const isRunning = [...this.#running].some(
      ([cluster, running]) => running.has(plan.controller) && outage.concerns(plan.controller, cluster),
    );
    if (plan.afterWrites === 0 && isRunning) outage.strike();
    return outage;
  }

  countWrite(controller: Controller, cluster: string): void {
    for (const outage of this.#outages) if (outage.concerns(controller, cluster)) outage.countWrite();
  }

  #tendAll(): void {
    for (const cluster of this.fleet.all) this.tend(cluster);
  }
}
