import { type Condition, defineKind, type JsonRecord, type KubeObject, type Labels } from "@orrery/model";
import type { PropagationOptions, Suspension } from "./policy.ts";

export type Health = "Healthy" | "Unhealthy" | "Unknown";

export interface TargetCluster {
  readonly name: string;
  readonly replicas?: number;
}

export interface EvictionTask {
  readonly fromCluster: string;
  readonly replicas?: number;
  readonly reason: string;
  readonly producer: string;
  readonly purgeMode?: string;
  readonly gracePeriodSeconds?: number;
  readonly suppressDeletion?: boolean;
  readonly clustersBeforeFailover?: readonly string[];
  readonly creationTimestamp?: string;
}

export interface AggregatedStatus {
  readonly clusterName: string;
  readonly applied?: boolean;
  readonly appliedMessage?: string;
  readonly health?: Health;
  readonly status?: JsonRecord;
}

/** A ResourceBinding or a ClusterResourceBinding: one template, and where it goes. */
export interface Binding extends KubeObject {
  readonly spec: PropagationOptions & {
    readonly resource: {
      readonly apiVersion: string;
      readonly kind: string;
      readonly namespace?: string;
      readonly name: string;
      readonly uid?: string;
      readonly resourceVersion?: string;
    };
    readonly replicas?: number;
    readonly replicaRequirements?: {
      readonly resourceRequest?: Labels;
      readonly nodeClaim?: JsonRecord;
      readonly namespace?: string;
    };
    readonly clusters?: readonly TargetCluster[];
    readonly requiredBy?: readonly {
      readonly namespace?: string;
      readonly name: string;
      readonly clusters?: readonly TargetCluster[];
    }[];
    readonly gracefulEvictionTasks?: readonly EvictionTask[];
    readonly rescheduleTriggeredAt?: string;
    readonly suspension?: Suspension & { readonly scheduling?: boolean };
  };
  readonly status?: {
    readonly conditions?: readonly Condition[];
    readonly aggregatedStatus?: readonly AggregatedStatus[];
    readonly schedulerObservedGeneration?: number;
    readonly schedulerObservingAffinityName?: string;
    readonly lastScheduledTime?: string;
  };
}

/** An object as it is sent to a member: without what a server sets. */
export interface Manifest extends JsonRecord {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: {
    readonly name: string;
    readonly namespace?: string;
    readonly labels?: Labels;
    readonly annotations?: Labels;
  };
}

/** What a manifest and a stored object both have. */
export type Named = Pick<Manifest, "apiVersion" | "kind" | "metadata">;

export interface ManifestStatus {
  readonly identifier: {
    readonly ordinal: number;
    readonly group?: string;
    readonly version: string;
    readonly kind: string;
    readonly resource: string;
    readonly namespace?: string;
    readonly name: string;
  };
  readonly status?: JsonRecord;
  readonly health?: Health;
}

export interface Work extends KubeObject {
  readonly spec: {
    readonly workload?: { readonly manifests?: readonly Manifest[] };
    readonly suspendDispatching?: boolean;
    readonly preserveResourcesOnDeletion?: boolean;
  };
  readonly status?: {
    readonly conditions?: readonly Condition[];
    readonly manifestStatuses?: readonly ManifestStatus[];
  };
}

const group = "work.karmada.io";

export const ResourceBinding = defineKind<Binding>({
  group,
  version: "v1alpha2",
  kind: "ResourceBinding",
  plural: "resourcebindings",
  namespaced: true,
});
export const ClusterResourceBinding = defineKind<Binding>({
  group,
  version: "v1alpha2",
  kind: "ClusterResourceBinding",
  plural: "clusterresourcebindings",
  namespaced: false,
});
export const Work = defineKind<Work>({ group, version: "v1alpha1", kind: "Work", plural: "works", namespaced: true });

export const manifestsOf = (work: Work): readonly Manifest[] => work.spec.workload?.manifests ?? [];
