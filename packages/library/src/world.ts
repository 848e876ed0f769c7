import { InputError } from "@orrery/model";
import { DirectSteps, optionsInCode } from "@orrery/scenario";
import * as simulator from "@orrery/world";
import { onTheWire } from "./client-node.ts";
import { type Cluster, clusterOf } from "./cluster.ts";
import type { WorldOptions } from "./world-options.ts";

/** Clusters on one virtual clock. It is itself the first of them. */
export interface World extends Cluster {
  cluster(name: string): Cluster;
  /** Moves time by "90s", "1h30m" or "7d", or to a time, and settles at every timer on the way. */
  advance(by: string | { readonly to: string | Date }): void;
  now(): Date;
  /** What was asked for and is not simulated, what the API server warned of, what extensions threw, and name problems. */
  warnings(): string[];
  /** Frees the log, which a long run keeps in a temporary file. Throws if a fault never took effect. */
  close(): void;
}

const whoThrew = ({ plugin, part }: simulator.Thrown): string => `the extension ${plugin} threw in its ${part}`;

/** A world that has come up: its nodes are ready, and nothing is left to do. */
export function createWorld({ extensions = [], ...head }: WorldOptions = {}): World {
  const world = new simulator.World(optionsInCode(onTheWire(head), extensions));
  // Such an error only fails one reconcile, so without its stack a test would fail later and not say why.
  world.pluginErrors.fresh.subscribe((thrown) => console.warn(`${whoThrew(thrown)}:`, thrown.error));
  world.settle();
  let open: DirectSteps | undefined = new DirectSteps(world);
  function steps(): DirectSteps {
    if (!open) throw new InputError("the world is closed");
    return open;
  }

  return {
    ...clusterOf(steps),
    cluster: (name) => clusterOf(steps, world.cluster(name).name),
    advance: (by) => steps().take({ advance: onTheWire(by) }),
    now: () => new Date(world.now()),
    warnings: () => [
      ...world.warnings.list().map(({ object, message }) => `${object}: ${message}`),
      ...world.pluginErrors.list().map((thrown) => `${whoThrew(thrown)}: ${thrown.message}`),
      ...world.registry.problems.map(({ message }) => message),
    ],
    close() {
      const closing = open;
      open = undefined;
      if (closing) world.close();
      closing?.throwIfIdle();
    },
  };
}
