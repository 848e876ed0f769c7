import { Node } from "@orrery/builtins";
import { findNamed, InputError } from "@orrery/model";
import type { World } from "../world.ts";
import type { Effect } from "./fault.ts";

export function checkNode(node: string, world: World, clusterName: string | undefined): void {
  const { name: cluster, spec, api } = world.cluster(clusterName);
  if (spec.hub) throw new InputError(`"${cluster}" is a hub, which has no kubelets; name the node's cluster`);
  findNamed("node", node, api.list(Node), ({ metadata }) => metadata.name);
}

/** Only stops the heartbeat. All that follows is the work of the node's controller, as on a real cluster. */
export function nodeDown(node: string, world: World, clusterName: string | undefined): Effect {
  checkNode(node, world, clusterName);
  const cluster = world.cluster(clusterName).name;
  const [since, version] = [world.now(), world.store.version];
  const hasWorldMoved = () => world.now() > since || world.store.version > version;
  let wasFelt: boolean | undefined;
  world.heartbeats.note({ cluster, node, since });
  return {
    whyIdle: () => ((wasFelt ?? hasWorldMoved()) ? undefined : "no time passed and nothing changed while it lasted"),
    end() {
      wasFelt = hasWorldMoved();
      world.heartbeats.note({ cluster, node });
    },
  };
}
