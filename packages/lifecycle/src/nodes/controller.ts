import { byNode, isReady, Node, Pod } from "@orrery/builtins";
import { equal, keyOfObject, timestamp, withCondition } from "@orrery/model";
import {
  type ClusterSpec,
  type Context,
  type Controller,
  fanOut,
  type InitialObject,
  keyOf,
  type Outcome,
  type Reconcile,
  reconcile,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import type { Heartbeats, Pulse } from "./heartbeats.ts";
import { pacedTaints } from "./pacing.ts";
import { givenUp, isDown, readinessOf, registered, returned } from "./status.ts";
import { taintsFor } from "./taints.ts";

export function initialNodes({ nodes: count }: ClusterSpec): InitialObject[] {
  return Array.from({ length: count }, (_, index) => {
    const name = `node-${index + 1}`;
    const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" };
    return { kind: Node, draft: { metadata: { name, labels } } };
  });
}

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
  const { at, status } = givenUp(node, silentSince);
  if (now < at) {
    yield* api.wakeAt(at);
    return node;
  }
  const lost = yield* api.updateStatus(
    Node,
    node,
    status(now),
    `its kubelet has been silent since ${timestamp(silentSince)}`,
  );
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

function seemsReady(pod: Pod, { cache }: Context): boolean {
  const node = cache.get(Node, pod.spec.nodeName ?? "");
  return node !== undefined && isDown(node) && isReady(pod);
}

/** Only the condition Ready changes: what the kubelet last said of the containers stays. */
function* markUnready(pod: Pod, context: Context): Reconcile {
  if (!seemsReady(pod, context)) return;
  // A cache that has yet to show the node's return would have us fight its kubelet.
  const node = yield* context.api.get(Node, { name: pod.spec.nodeName ?? "" });
  if (!node || !isDown(node)) return;
  const unready = { type: "Ready", status: "False", lastTransitionTime: timestamp(context.now()) };
  const conditions = withCondition(pod.status.conditions, unready);
  yield* context.api.updateStatus(Pod, pod, { ...pod.status, conditions }, "its node is not ready");
  yield* context.api.record(pod, "Warning", "NodeNotReady", "Node is not ready");
}

const unreadyPods = (context: Context): Observable<Outcome> =>
  merge(
    context.changes(Pod).pipe(map(({ object }) => object)),
    context.changes(Node).pipe(
      filter(({ object }) => isDown(object)),
      fanOut(({ key }) => context.cache.lookup(Pod, byNode, key)),
    ),
  ).pipe(
    filter((pod) => seemsReady(pod, context)),
    map(keyOfObject),
    workQueue(context),
    reconcile(context, Pod, markUnready),
  );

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
