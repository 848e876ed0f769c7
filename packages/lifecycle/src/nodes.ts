import { Node, NOT_READY_TAINT, type Taint, UNREACHABLE_TAINT, UNSCHEDULABLE_TAINT } from "@orrery/builtins";
import { conditionOf, equal, timestamp } from "@orrery/model";
import {
  type ClusterSpec,
  type Context,
  type Controller,
  type InitialObject,
  keyOf,
  reconcile,
  type Reconcile,
  workQueue,
} from "@orrery/runtime";
import { map } from "rxjs";

const CAPACITY = { cpu: "64", memory: "256Gi", "ephemeral-storage": "1Ti", pods: "110" };

export function initialNodes({ nodes: count }: ClusterSpec): InitialObject[] {
  return Array.from({ length: count }, (_, index) => {
    const name = `node-${index + 1}`;
    const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" };
    return { kind: Node, draft: { metadata: { name, labels } } };
  });
}

/** What a kubelet reports when it starts. Whatever the Node says of itself already is kept. */
function registered({ metadata, status }: Node, now: number): Node["status"] {
  const times = { lastHeartbeatTime: timestamp(now), lastTransitionTime: timestamp(now) };
  const ready = {
    type: "Ready",
    status: "True",
    ...times,
    reason: "KubeletReady",
    message: "kubelet is posting ready status",
  };
  return {
    ...status,
    capacity: { ...CAPACITY, ...status.allocatable, ...status.capacity },
    allocatable: { ...CAPACITY, ...status.capacity, ...status.allocatable },
    conditions: [...(status.conditions ?? []), ready],
    addresses: status.addresses ?? [{ type: "Hostname", address: metadata.name }],
    nodeInfo: { ...status.nodeInfo, kubeletVersion: status.nodeInfo.kubeletVersion || "v1.34.3" },
  };
}

/** The node's taints, with those that mirror its state brought up to date. */
function taintsFor({ spec, status }: Node, now: number): Taint[] {
  const readiness = conditionOf(status, "Ready")?.status;
  const key = readiness === "False" ? NOT_READY_TAINT : UNREACHABLE_TAINT;
  const wanted = [
    ...(spec.unschedulable ? [{ key: UNSCHEDULABLE_TAINT, effect: "NoSchedule" }] : []),
    ...(readiness === "True" ? [] : ["NoSchedule", "NoExecute"].map((effect) => ({ key, effect }))),
  ];
  const { taints = [] } = spec;
  const same = (a: Taint) => (b: Taint) => a.key === b.key && a.effect === b.effect;
  const isMirror = (taint: Taint) => [UNSCHEDULABLE_TAINT, NOT_READY_TAINT, UNREACHABLE_TAINT].includes(taint.key);
  return [
    ...taints.filter((taint) => !isMirror(taint) || wanted.some(same(taint))),
    ...wanted.filter((taint) => !taints.some(same(taint))).map((taint) => ({ ...taint, timeAdded: timestamp(now) })),
  ];
}

function* sync(node: Node, context: Context): Reconcile {
  const { api } = context;
  if (!conditionOf(node.status, "Ready")) {
    yield* api.updateStatus(Node, node, registered(node, context.now()), "its kubelet has started");
    return;
  }
  const taints = taintsFor(node, context.now());
  if (equal(taints, node.spec.taints ?? [])) return;
  yield* api.update(Node, { ...node, spec: { ...node.spec, taints } }, "its taints follow its readiness and cordon");
}

/** Every Node object is a machine that comes up at once, whether the cluster started with it or someone applied it. */
export const nodes: Controller = {
  name: "lifecycle.node",
  run: (context) => context.changes(Node).pipe(map(keyOf), workQueue(context), reconcile(context, Node, sync)),
};
