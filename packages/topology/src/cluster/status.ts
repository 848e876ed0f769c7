import { isDeleting } from "@orrery/model";
import type { Cluster, ClusterStatus } from "../api/index.ts";
import { withFindings } from "../conditions.ts";
import { countMachines } from "../machines/counts.ts";
import { conditionsOf } from "./conditions.ts";
import type { Family } from "./family.ts";
import { isComplete } from "./references.ts";

/** These only ever become true. */
function initializationOf({ spec, status }: Cluster, { infrastructure, controlPlane, controlPlaneMachines }: Family) {
  const isProvisioned = spec.infrastructureRef
    ? infrastructure?.status?.initialization?.provisioned
    : spec.controlPlaneRef !== undefined;
  const isInitialized = spec.controlPlaneRef
    ? controlPlane?.status?.initialization?.controlPlaneInitialized
    : controlPlaneMachines.some((machine) => machine.status?.nodeRef);
  if (!isProvisioned && !isInitialized) return status?.initialization;
  return {
    ...status?.initialization,
    ...(isProvisioned && { infrastructureProvisioned: true }),
    ...(isInitialized && { controlPlaneInitialized: true }),
  };
}

/** `Provisioned` says that there is an endpoint, not that anything answers at it. */
function phaseOf(cluster: Cluster, initialization: ClusterStatus["initialization"]): ClusterStatus["phase"] {
  const { controlPlaneEndpoint, infrastructureRef, controlPlaneRef } = cluster.spec;
  if (isDeleting(cluster)) return "Deleting";
  if (initialization?.infrastructureProvisioned && isComplete(controlPlaneEndpoint)) return "Provisioned";
  return infrastructureRef || controlPlaneRef ? "Provisioning" : "Pending";
}

export function statusOf(cluster: Cluster, family: Family, now: number): ClusterStatus {
  const { controlPlane, controlPlaneMachines, deployments, workers } = family;
  const initialization = initializationOf(cluster, family);
  return {
    ...cluster.status,
    observedGeneration: cluster.metadata.generation,
    phase: phaseOf(cluster, initialization),
    initialization,
    conditions: withFindings(cluster, conditionsOf(cluster, family, initialization), now),
    controlPlane: { desiredReplicas: controlPlane?.spec.replicas, ...countMachines(controlPlaneMachines) },
    workers: {
      desiredReplicas: deployments.reduce((sum, { spec }) => sum + (spec.replicas ?? 0), 0),
      ...countMachines(workers),
    },
  };
}
