import { formatSelector, isDeleting } from "@orrery/model";
import { allSets, available, total, wanted } from "@orrery/workloads";
import type { MachineDeployment, Replicas } from "../../api/index.ts";
import { type Finding, whether } from "../../conditions.ts";
import { replicaFindings } from "../counts.ts";
import { corridor, type Rollout } from "./rollout.ts";

export function countsOf(rollout: Rollout): Required<Replicas> {
  const sets = allSets(rollout);
  return {
    replicas: total(sets, (set) => set.status?.replicas),
    readyReplicas: total(sets, (set) => set.status?.readyReplicas),
    availableReplicas: total(sets, available),
    upToDateReplicas: rollout.current?.status?.replicas ?? 0,
  };
}

/** The phase follows the number of Machines, not their readiness. */
export function statusOf(deployment: MachineDeployment, counts: Required<Replicas>): MachineDeployment["status"] {
  const lacking = (isDeleting(deployment) ? 0 : wanted(deployment)) - counts.replicas;
  return {
    ...counts,
    phase: lacking > 0 ? "ScalingUp" : lacking < 0 ? "ScalingDown" : "Running",
    selector: formatSelector(deployment.spec.selector),
    observedGeneration: deployment.metadata.generation,
  };
}

export function findingsOf(deployment: MachineDeployment, counts: Required<Replicas>, obstacle?: string): Finding[] {
  const { minAvailable } = corridor(deployment);
  const isShort = counts.availableReplicas < minAvailable;
  const outdated = counts.replicas - counts.upToDateReplicas;
  const shortage = `${counts.availableReplicas} available replicas, at least ${minAvailable} required`;
  return [
    whether("Available", !isShort && !isDeleting(deployment), isShort ? shortage : ""),
    whether("RollingOut", outdated > 0, outdated > 0 ? `Rolling out ${outdated} not up-to-date replicas` : ""),
    whether("Remediating", false),
    ...replicaFindings(deployment, wanted(deployment), counts, obstacle),
  ];
}
