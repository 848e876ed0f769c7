import { keyOfObject } from "@orrery/model";
import type { Context } from "@orrery/runtime";
import {
  type Cluster,
  type ControlPlane,
  type InfrastructureCluster,
  Machine,
  MachineDeployment,
  MachineSet,
} from "../api/index.ts";
import { controlPlaneOf } from "../control-plane.ts";
import { byCluster } from "../machines/membership.ts";
import { referent } from "../references.ts";
import { isControlPlaneMachine } from "./references.ts";

/** All that a Cluster is made of. */
export interface Family {
  readonly infrastructure?: InfrastructureCluster;
  readonly controlPlane?: ControlPlane;
  readonly controlPlaneMachines: readonly Machine[];
  readonly deployments: readonly MachineDeployment[];
  readonly sets: readonly MachineSet[];
  readonly workers: readonly Machine[];
}

export function familyOf(cluster: Cluster, context: Context): Family {
  const { cache } = context;
  const key = keyOfObject(cluster);
  const machines = cache.lookup(Machine, byCluster, key);
  return {
    infrastructure: referent(context, cluster, cluster.spec.infrastructureRef),
    controlPlane: controlPlaneOf(context, cluster),
    controlPlaneMachines: machines.filter(isControlPlaneMachine),
    deployments: cache.lookup(MachineDeployment, byCluster, key),
    sets: cache.lookup(MachineSet, byCluster, key),
    workers: machines.filter((machine) => !isControlPlaneMachine(machine)),
  };
}
