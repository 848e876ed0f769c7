import type { KubeObject, Labels, LabelSelector } from "@orrery/model";
import {
  coreKind,
  type DeletionOrder,
  type HealthCheck,
  type MachineTaint,
  type Metadata,
  type NamingTemplate,
  type ObjectRef,
  type Observed,
  type ReadinessGate,
  type Replicas,
  type Rollout,
  type Timeouts,
} from "./common.ts";

export interface MachineSpec {
  readonly clusterName: string;
  readonly bootstrap: { readonly configRef?: ObjectRef; readonly dataSecretName?: string };
  readonly infrastructureRef: ObjectRef;
  readonly version?: string;
  readonly providerID?: string;
  readonly failureDomain?: string;
  readonly minReadySeconds?: number;
  readonly readinessGates?: readonly ReadinessGate[];
  readonly deletion?: Timeouts;
  readonly taints?: readonly MachineTaint[];
}

export interface MachineAddress {
  readonly type: string;
  readonly address: string;
}

export interface MachineStatus extends Observed {
  readonly phase?:
    | "Pending"
    | "Provisioning"
    | "Provisioned"
    | "Running"
    | "Updating"
    | "Deleting"
    | "Deleted"
    | "Failed";
  readonly initialization?: {
    readonly infrastructureProvisioned?: boolean;
    readonly bootstrapDataSecretCreated?: boolean;
  };
  readonly nodeRef?: { readonly name: string };
  readonly nodeInfo?: Labels;
  readonly addresses?: readonly MachineAddress[];
  readonly failureDomain?: string;
  readonly lastUpdated?: string;
  readonly deletion?: { readonly nodeDrainStartTime?: string; readonly waitForNodeVolumeDetachStartTime?: string };
}

export interface Machine extends KubeObject {
  readonly spec: MachineSpec;
  readonly status?: MachineStatus;
}

export interface MachineTemplate {
  readonly metadata?: Metadata;
  readonly spec: MachineSpec;
}

export interface MachineSetSpec {
  readonly clusterName: string;
  readonly replicas?: number;
  readonly selector: LabelSelector;
  readonly template: MachineTemplate;
  readonly machineNaming?: NamingTemplate;
  readonly deletion?: { readonly order?: DeletionOrder };
}

export interface MachineSetStatus extends Observed, Replicas {
  readonly selector?: string;
}

export interface MachineSet extends KubeObject {
  readonly spec: MachineSetSpec;
  readonly status?: MachineSetStatus;
}

export interface MachineDeployment extends KubeObject {
  readonly spec: MachineSetSpec & {
    readonly paused?: boolean;
    readonly rollout?: Rollout;
    readonly remediation?: { readonly maxInFlight?: number | string };
  };
  readonly status?: MachineSetStatus & {
    readonly phase?: "ScalingUp" | "ScalingDown" | "Running" | "Failed" | "Unknown";
  };
}

export interface MachineHealthCheck extends KubeObject {
  readonly spec: Omit<HealthCheck, "enabled"> & { readonly clusterName: string; readonly selector: LabelSelector };
}

export const Machine = coreKind<Machine>("Machine", "machines");
export const MachineSet = coreKind<MachineSet>("MachineSet", "machinesets");
export const MachineDeployment = coreKind<MachineDeployment>("MachineDeployment", "machinedeployments");
export const MachineHealthCheck = coreKind<MachineHealthCheck>("MachineHealthCheck", "machinehealthchecks");
