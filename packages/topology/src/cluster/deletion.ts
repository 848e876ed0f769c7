import type { KubeObject } from "@orrery/model";
import type { Family } from "./family.ts";

export interface Stage {
  /** Of the Cluster's `Deleting` condition. */
  readonly reason: string;
  readonly left: readonly KubeObject[];
}

/** What a deleted Cluster waits for now. Workers go first, since they need a control plane, which needs its network. */
export function stageOf(family: Family): Stage | undefined {
  const { deployments, sets, workers, controlPlane, controlPlaneMachines, infrastructure } = family;
  return [
    { reason: "WaitingForWorkersDeletion", left: [...deployments, ...sets, ...workers] },
    {
      reason: "WaitingForControlPlaneDeletion",
      left: [...(controlPlane ? [controlPlane] : []), ...controlPlaneMachines],
    },
    { reason: "WaitingForInfrastructureDeletion", left: infrastructure ? [infrastructure] : [] },
  ].find(({ left }) => left.length > 0);
}
