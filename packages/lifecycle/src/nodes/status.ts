// What a Node's status says when its kubelet starts, falls silent and returns.
import type { Node } from "@orrery/builtins";
import { conditionOf, createdAt, SECOND, timestamp, withCondition } from "@orrery/model";

type Status = Node["status"];
type Condition = NonNullable<Status["conditions"]>[number];

const CAPACITY = Object.freeze({ cpu: "64", memory: "256Gi", "ephemeral-storage": "1Ti", pods: "110" });

const READY = { type: "Ready", status: "True", reason: "KubeletReady", message: "kubelet is posting ready status" };

const HEALTHY: readonly Condition[] = [
  READY,
  {
    type: "MemoryPressure",
    status: "False",
    reason: "KubeletHasSufficientMemory",
    message: "kubelet has sufficient memory available",
  },
  {
    type: "DiskPressure",
    status: "False",
    reason: "KubeletHasNoDiskPressure",
    message: "kubelet has no disk pressure",
  },
  {
    type: "PIDPressure",
    status: "False",
    reason: "KubeletHasSufficientPID",
    message: "kubelet has sufficient PID available",
  },
];

const STOPPED_POSTING = { reason: "NodeStatusUnknown", message: "Kubelet stopped posting node status." };
const NEVER_POSTED = { reason: "NodeStatusNeverUpdated", message: "Kubelet never posted node status." };

const MONITOR_GRACE_PERIOD = 50 * SECOND;
const STARTUP_GRACE_PERIOD = 60 * SECOND;

/** `True`, `False`, `Unknown`, or undefined while nothing has been reported. */
export const readinessOf = ({ status }: Node): string | undefined => conditionOf(status, "Ready")?.status;

export const isDown = (node: Node): boolean => (readinessOf(node) ?? "True") !== "True";

function withAll(status: Status, news: readonly Condition[], lastHeartbeat: number, now: number): Status {
  const times = { lastHeartbeatTime: timestamp(lastHeartbeat), lastTransitionTime: timestamp(now) };
  const conditions = news.reduce<readonly Condition[]>(
    (all, condition) => withCondition(all, { ...condition, ...times }),
    status.conditions ?? [],
  );
  return { ...status, conditions };
}

/** What a kubelet reports when it starts. Whatever the Node says of itself already is kept. */
export function registered({ metadata, status }: Node, now: number): Status {
  const isSized = status.capacity ?? status.allocatable;
  return {
    ...withAll(status, [READY], now, now),
    capacity: isSized ? { ...CAPACITY, ...status.allocatable, ...status.capacity } : CAPACITY,
    allocatable: isSized ? { ...CAPACITY, ...status.capacity, ...status.allocatable } : CAPACITY,
    addresses: status.addresses ?? [{ type: "Hostname", address: metadata.name }],
    nodeInfo: { ...status.nodeInfo, kubeletVersion: status.nodeInfo.kubeletVersion || "v1.34.3" },
  };
}

export const returned = (node: Node, now: number): Status => withAll(registered(node, now), HEALTHY, now, now);

const lastHeard = (node: Node, silentSince: number): number => Math.max(silentSince, createdAt(node));

/** When the control plane gives up on a silent kubelet. */
export const givesUpAt = (node: Node, silentSince: number): number =>
  lastHeard(node, silentSince) + (readinessOf(node) ? MONITOR_GRACE_PERIOD : STARTUP_GRACE_PERIOD);

/** What the control plane then writes in the kubelet's place. */
export function givenUp(node: Node, silentSince: number, now: number): Status {
  const why = readinessOf(node) ? STOPPED_POSTING : NEVER_POSTED;
  const unknown = HEALTHY.map(({ type }) => ({ type, status: "Unknown", ...why }));
  return withAll(node.status, unknown, lastHeard(node, silentSince), now);
}
