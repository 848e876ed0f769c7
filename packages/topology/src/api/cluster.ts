import { type Index, type Key, keyAt, type KubeObject, NO_TERMS } from "@orrery/model";
import {
  coreKind,
  type Endpoint,
  type FailureDomain,
  type MachineOptions,
  type Metadata,
  type ObjectRef,
  type Observed,
  type ReadinessGate,
  type Replicas,
  type WorkerOptions,
} from "./common.ts";

export interface Variable {
  readonly name: string;
  readonly value: unknown;
}

interface Sized {
  readonly replicas?: number;
  readonly variables?: { readonly overrides?: readonly Variable[] };
}

export interface ControlPlaneTopology extends MachineOptions, Sized {
  readonly rollout?: { readonly after?: string };
}

export interface WorkerTopology extends WorkerOptions, Sized {
  readonly class: string;
  readonly name: string;
}

export interface Topology {
  readonly classRef: { readonly name: string; readonly namespace?: string };
  readonly version: string;
  readonly controlPlane?: ControlPlaneTopology;
  readonly workers?: {
    readonly machineDeployments?: readonly WorkerTopology[];
    readonly machinePools?: readonly (Sized & {
      readonly class: string;
      readonly name: string;
      readonly metadata?: Metadata;
    })[];
  };
  readonly variables?: readonly Variable[];
}

export interface ClusterNetwork {
  readonly apiServerPort?: number;
  readonly serviceDomain?: string;
  readonly services?: { readonly cidrBlocks: readonly string[] };
  readonly pods?: { readonly cidrBlocks: readonly string[] };
}

export interface ClusterStatus extends Observed {
  readonly phase?: "Pending" | "Provisioning" | "Provisioned" | "Deleting" | "Failed" | "Unknown";
  readonly initialization?: {
    readonly infrastructureProvisioned?: boolean;
    readonly controlPlaneInitialized?: boolean;
  };
  readonly controlPlane?: Replicas & { readonly desiredReplicas?: number };
  readonly workers?: Replicas & { readonly desiredReplicas?: number };
  readonly failureDomains?: readonly FailureDomain[];
}

export interface Cluster extends KubeObject {
  readonly spec: {
    readonly paused?: boolean;
    readonly clusterNetwork?: ClusterNetwork;
    readonly controlPlaneEndpoint?: Endpoint;
    readonly controlPlaneRef?: ObjectRef;
    readonly infrastructureRef?: ObjectRef;
    readonly topology?: Topology;
    readonly availabilityGates?: readonly ReadinessGate[];
  };
  readonly status?: ClusterStatus;
}

export const Cluster = coreKind<Cluster>("Cluster", "clusters");

export type ManagedCluster = Cluster & { readonly spec: { readonly topology: Topology } };

export const isManaged = (cluster: Cluster): cluster is ManagedCluster => cluster.spec?.topology !== undefined;

export const classKeyOf = ({ metadata }: Cluster, { classRef }: Topology): Key =>
  keyAt({ namespace: classRef.namespace || metadata.namespace, name: classRef.name });

export const byClass: Index<Cluster> = (cluster) =>
  cluster.spec.topology ? [classKeyOf(cluster, cluster.spec.topology)] : NO_TERMS;
