import { Node } from "@orrery/builtins";
import { equal, timestamp } from "@orrery/model";
import { type Context, type Controller, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { map, merge } from "rxjs";
import type { Heartbeats, Pulse } from "./heartbeats.ts";
import { pacedTaints } from "./pacing.ts";
import { givenUp, givesUpAt, readinessOf, registered, returned } from "./status.ts";
import { taintsFor } from "./taints.ts";
import { unreadyPods } from "./unready-pods.ts";

/** Returns the node as it is afterwards. */
function* keepStatus(node: Node, pulse: Pulse, context: Context): Reconcile<Node> {
  const { api } = context;
  const { name } = node.metadata;
  const [now, readiness, silentSince] = [context.now(), readinessOf(node), pulse.silentSince(name)];
  if (silentSince === undefined) {
    if (!readiness) return yield* api.updateStatus(Node, node, registered(node, now), "its kubelet has started");
    if (readiness !== "Unknown" || !pulse.hasStopped(name)) return node;
    return yield* api.updateStatus(Node, node, returned(node, now), "its kubelet reports again");
  }
  if (readiness === "Unknown") return node;
  const giveUpAt = givesUpAt(node, silentSince);
  if (now < giveUpAt) {
    yield* api.wakeAt(giveUpAt);
    return node;
  }
  const because = `its kubelet has been silent since ${timestamp(silentSince)}`;
  const lost = yield* api.updateStatus(Node, node, givenUp(node, silentSince, now), because);
  if (readiness === "True")
    yield* api.record(lost, "Normal", "NodeNotReady", `Node ${name} status is now: NodeNotReady`);
  return lost;
}

function* sync(node: Node, pulse: Pulse, context: Context): Reconcile {
  // A new status brings us here again.
  if ((yield* keepStatus(node, pulse, context)) !== node || !readinessOf(node)) return;
  const taints = taintsFor(node, context.now());
  if (equal(taints, node.spec.taints ?? [])) return;
  const because = "its taints follow its readiness and cordon";
  yield* context.api.update(Node, { ...node, spec: { ...node.spec, taints } }, because);
}

/**
 * Every Node object is a machine that comes up at once, whether the cluster started with it or someone applied it.
 * One that goes down is tainted, and its pods are marked as not ready.
 */
export const nodes = (heartbeats: Heartbeats): Controller => ({
  name: "lifecycle.node",
  component: "node-controller",
  run(context) {
    const pulse = heartbeats.of(context.api.cluster);
    const upkeep = merge(context.changes(Node).pipe(map(keyOf)), pulse.changes).pipe(
      workQueue(context),
      reconcile(context, Node, (node) => sync(node, pulse, context)),
    );
    return merge(upkeep, pacedTaints(pulse, context), unreadyPods(context));
  },
});
