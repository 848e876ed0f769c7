import { type Cluster, type ControlPlane, LABELS, type Machine } from "../api/index.ts";
import { whether, withFindings } from "../conditions.ts";
import { countMachines, replicaFindings } from "../machines/counts.ts";
import { isBehind } from "../versions/compare.ts";

export function statusOf(
  cluster: Cluster,
  plane: ControlPlane,
  machines: readonly Machine[],
  outdated: number,
  now: number,
) {
  const counts = { ...countMachines(machines), upToDateReplicas: machines.length - outdated };
  const running = machines.filter(({ status }) => status?.nodeRef);
  const isInitialized = running.length > 0 || plane.status?.initialization?.controlPlaneInitialized === true;
  const [lowest] = running.flatMap(({ spec }) => spec.version ?? []).toSorted((a, b) => (isBehind(a, b) ? -1 : 1));
  const findings = [
    // Half will do, since one of those that run may be just joining or leaving.
    whether("Available", counts.availableReplicas >= Math.max(running.length / 2, 1)),
    whether("Initialized", isInitialized),
    whether("RollingOut", outdated > 0),
    ...replicaFindings(plane, plane.spec.replicas ?? 1, counts),
  ];
  return {
    ...counts,
    ...(isInitialized && { initialization: { controlPlaneInitialized: true } }),
    // An upgrade is over only when the last old Machine has gone.
    version: lowest ?? plane.status?.version,
    selector: `${LABELS.clusterName}=${cluster.metadata.name},${LABELS.controlPlane}`,
    observedGeneration: plane.metadata.generation,
    conditions: withFindings(plane, findings, now),
  };
}
