import { byNode, DaemonSet, isFinished, Node, Pod } from "@orrery/builtins";
import { ApiError, conditionOf, controllerOf, isDeleting, keyAt, keyOfObject, refersTo } from "@orrery/model";
import { attempt, type ClusterView, type Reconcile } from "@orrery/runtime";
import type { Host } from "./node.ts";

const DRAIN_LABEL = "cluster.x-k8s.io/drain";
const MIRROR = "kubernetes.io/config.mirror";

/** A DaemonSet would put its pod straight back, since it tolerates the cordon. */
function stays(pod: Pod, { cache }: ClusterView): boolean {
  const { namespace, labels, annotations } = pod.metadata;
  const owner = controllerOf(pod);
  const isDaemon = owner && refersTo(owner, DaemonSet) && cache.get(DaemonSet, keyAt({ namespace, name: owner.name }));
  return Boolean(isDaemon) || annotations?.[MIRROR] !== undefined || labels?.[DRAIN_LABEL] === "skip";
}

/** Asks a pod to leave, and says what it still waits for, if anything. */
function* evict(pod: Pod, { node, remote }: Host): Reconcile<string | undefined> {
  const { name, namespace, labels } = pod.metadata;
  if (labels?.[DRAIN_LABEL] === "wait-completed") return isFinished(pod) ? undefined : "waiting for completion";
  // A kubelet that is out of reach will never confirm that the pod has stopped.
  if (isDeleting(pod)) return conditionOf(node.status, "Ready")?.status === "Unknown" ? undefined : "terminating";
  const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name, namespace } };
  const refusal = yield* attempt(
    remote.api.post(Pod, pod, "eviction", eviction, `Node ${node.metadata.name} is being drained`),
  );
  if (!(refusal instanceof ApiError)) return "terminating";
  if (refusal.status.reason === "NotFound") return undefined;
  return [refusal.message, ...(refusal.status.details?.causes ?? []).map(({ message }) => message)].join(" ");
}

/**
 * Cordons the Node and evicts its pods. Returns what is still in the way, or nothing once the Node is empty.
 * An eviction that a budget refuses is tried again when a pod or a budget changes, so nothing polls.
 */
export function* drain(host: Host): Reconcile<string | undefined> {
  const { node, remote } = host;
  if (!node.spec.unschedulable) {
    yield* remote.api.update(
      Node,
      { ...node, spec: { ...node.spec, unschedulable: true } },
      "its Machine is being deleted",
    );
    return "Cordoning the Node";
  }
  const waiting: string[] = [];
  for (const pod of remote.cache.lookup(Pod, byNode, node.metadata.name)) {
    const why = stays(pod, remote) ? undefined : yield* evict(pod, host);
    if (why) waiting.push(`\n* Pod ${keyOfObject(pod)}: ${why}`);
  }
  return waiting.length > 0 ? `Drain not completed yet:${waiting.join("")}` : undefined;
}
