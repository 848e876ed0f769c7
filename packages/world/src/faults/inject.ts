import { InputError } from "@orrery/model";
import type { Lag, Refusal } from "@orrery/runtime";
import type { World } from "../world.ts";
import { crash } from "./crash.ts";
import {
  type ApiFault,
  DEFAULT_ERROR,
  describeFault,
  describeRequests,
  type Effect,
  type Fault,
  type Injected,
  type LagFault,
} from "./fault.ts";
import { checkNode, nodeDown } from "./node-down.ts";
import { scopeOf } from "./scope.ts";

function lag(fault: LagFault, world: World, cluster: string | undefined): Effect {
  const delay: Lag = { ...scopeOf(fault, world, cluster), by: fault.by };
  const { controller = "a controller", kind = "object" } = fault;
  world.fleet.lags.begin(delay);
  return {
    whyIdle: () =>
      delay.isNoticed ? undefined : `no ${kind} that ${controller} watches or reads changed while it lasted`,
    end: () => world.fleet.lags.end(delay),
  };
}

function api(fault: ApiFault, world: World, cluster: string | undefined, onSpent: () => void): Effect {
  const { verb, subresource, error = DEFAULT_ERROR, after = 0, times = Infinity, committed = false } = fault;
  if (committed && verb === "get") throw new InputError("a get stores nothing, so it cannot be committed");
  const scope = scopeOf(fault, world, cluster);
  const refusal: Refusal = { ...scope, verb, subresource, error, after, times, committed, matched: 0, onSpent };
  const { inForce } = world.fleet.refusals;
  inForce.add(refusal);
  return {
    whyIdle() {
      if (refusal.matched > after) return undefined;
      if (refusal.matched > 0)
        return `it lets ${after} ${describeRequests(fault)} pass, and met only ${refusal.matched}`;
      return `there were no ${describeRequests(fault)} while it lasted; it fails those of controllers, not those of steps`;
    },
    end: () => void inForce.delete(refusal),
  };
}

function partition(member: string, { fleet }: World): Effect {
  const hub = fleet.get(member).spec.memberOf;
  if (hub === undefined)
    throw new InputError(`a partition cuts a member off from its hub, and "${member}" is no member`);
  const cut = fleet.links.cut(hub, member);
  return {
    whyIdle: () => (cut.isNoticed ? undefined : `no controller of ${hub} tried to reach ${member} while it lasted`),
    end: () => fleet.links.heal(member),
  };
}

function begin(fault: Fault, world: World, cluster: string | undefined, runOut: () => void): Effect {
  if ("lag" in fault) return lag(fault.lag, world, cluster);
  if ("api" in fault) return api(fault.api, world, cluster, runOut);
  if ("crash" in fault) return crash(fault.crash, world, cluster, runOut);
  if ("nodeDown" in fault) return nodeDown(fault.nodeDown, world, cluster);
  return partition(fault.partition, world);
}

/** Throws if the fault names a controller, a kind, a cluster or a node that the world lacks. */
export function checkNamesIn(fault: Fault, world: World, cluster?: string): void {
  if ("partition" in fault) world.cluster(fault.partition);
  else if ("nodeDown" in fault) checkNode(fault.nodeDown, world, cluster);
  else scopeOf("lag" in fault ? fault.lag : "api" in fault ? fault.api : fault.crash, world, cluster);
}

export function controllerOfFault(fault: Fault): string | undefined {
  if ("lag" in fault) return fault.lag.controller;
  if ("api" in fault) return fault.api.controller;
  return "crash" in fault ? fault.crash.controller : undefined;
}

/**
 * Sets a fault off, and marks its beginning and its end in the log. `cluster` confines a lag, a crash or an `api`, and
 * says where a node is.
 */
export function injectFault(world: World, fault: Fault, cluster?: string): Injected {
  if (cluster !== undefined) world.cluster(cluster);
  const mark = { text: describeFault(fault), controller: controllerOfFault(fault), cluster, data: fault };
  let isOver = false;
  function end(): void {
    if (isOver) return;
    isOver = true;
    effect.end();
    world.store.mark({ type: "heal", ...mark });
  }
  const effect = begin(fault, world, cluster, end);
  world.store.mark({ type: "fault", ...mark });
  return { whyIdle: effect.whyIdle, isSpent: () => isOver, end };
}
