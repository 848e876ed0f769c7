import { defineKind, type KubeObject, type Labels, type LabelSelector, type Requirement } from "@orrery/model";

export interface ResourceSelector {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name?: string;
  readonly labelSelector?: LabelSelector;
}

export interface ClusterAffinity {
  readonly clusterNames?: readonly string[];
  readonly exclude?: readonly string[];
  readonly labelSelector?: LabelSelector;
  readonly fieldSelector?: { readonly matchExpressions?: readonly Requirement[] };
}

export interface ClusterToleration {
  readonly key?: string;
  readonly operator?: string;
  readonly value?: string;
  readonly effect?: string;
  readonly tolerationSeconds?: number;
}

export interface SpreadConstraint {
  readonly spreadByField?: string;
  readonly spreadByLabel?: string;
  readonly minGroups?: number;
  readonly maxGroups?: number;
}

export interface ReplicaScheduling {
  readonly replicaSchedulingType?: "Duplicated" | "Divided";
  readonly replicaDivisionPreference?: "Aggregated" | "Weighted";
  readonly weightPreference?: {
    readonly staticWeightList?: readonly { readonly targetCluster: ClusterAffinity; readonly weight: number }[];
    readonly dynamicWeight?: "AvailableReplicas";
  };
}

export interface Placement {
  readonly clusterAffinity?: ClusterAffinity;
  readonly clusterAffinities?: readonly (ClusterAffinity & { readonly affinityName: string })[];
  readonly clusterTolerations?: readonly ClusterToleration[];
  readonly spreadConstraints?: readonly SpreadConstraint[];
  readonly replicaScheduling?: ReplicaScheduling;
}

export interface Suspension {
  readonly dispatching?: boolean;
  readonly dispatchingOnClusters?: { readonly clusterNames?: readonly string[] };
}

/** What a policy hands on to each of its bindings. */
export interface PropagationOptions {
  readonly placement?: Placement;
  readonly propagateDeps?: boolean;
  readonly conflictResolution?: "Abort" | "Overwrite";
  readonly suspension?: Suspension;
  readonly preserveResourcesOnDeletion?: boolean;
  readonly schedulerName?: string;
  readonly failover?: {
    readonly application?: {
      readonly decisionConditions: { readonly tolerationSeconds: number };
      readonly purgeMode: string;
      readonly gracePeriodSeconds?: number;
    };
    readonly cluster?: { readonly purgeMode: string };
  };
}

export interface PropagationPolicy extends KubeObject {
  readonly spec: PropagationOptions & {
    readonly resourceSelectors: readonly ResourceSelector[];
    readonly priority?: number;
    readonly preemption?: "Always" | "Never";
    readonly dependentOverrides?: readonly string[];
    readonly activationPreference?: "Lazy";
  };
}

export type OverrideOperator = "add" | "remove" | "replace";

export interface Overriders {
  readonly imageOverrider?: readonly ImageOverrider[];
  readonly commandOverrider?: readonly ListOverrider[];
  readonly argsOverrider?: readonly ListOverrider[];
  readonly labelsOverrider?: readonly MapOverrider[];
  readonly annotationsOverrider?: readonly MapOverrider[];
  readonly fieldOverrider?: readonly FieldOverrider[];
  readonly plaintext?: readonly {
    readonly path: string;
    readonly operator: OverrideOperator;
    readonly value?: unknown;
  }[];
}

export interface ImageOverrider {
  readonly predicate?: { readonly path: string };
  readonly component: "Registry" | "Repository" | "Tag";
  readonly operator: OverrideOperator;
  readonly value?: string;
}

export interface FieldOverrider {
  readonly fieldPath: string;
  readonly json?: readonly SubPathOverrider[];
  readonly yaml?: readonly SubPathOverrider[];
}

export interface ListOverrider {
  readonly containerName: string;
  readonly operator: "add" | "remove";
  readonly value?: readonly string[];
}

export interface MapOverrider {
  readonly operator: OverrideOperator;
  readonly value: Labels;
}

export interface SubPathOverrider {
  readonly subPath: string;
  readonly operator: OverrideOperator;
  readonly value?: unknown;
}

export interface OverrideRule {
  readonly targetCluster?: ClusterAffinity;
  readonly overriders?: Overriders;
}

export interface OverridePolicy extends KubeObject {
  /** A rule at the top is the older way to write a single one. */
  readonly spec: OverrideRule & {
    readonly resourceSelectors?: readonly ResourceSelector[];
    readonly overrideRules?: readonly OverrideRule[];
  };
}

const policyKind = <T extends KubeObject>(kind: string, plural: string, namespaced: boolean) =>
  defineKind<T>({ group: "policy.karmada.io", version: "v1alpha1", kind, plural, namespaced });

export const PropagationPolicy = policyKind<PropagationPolicy>("PropagationPolicy", "propagationpolicies", true);
export const ClusterPropagationPolicy = policyKind<PropagationPolicy>(
  "ClusterPropagationPolicy",
  "clusterpropagationpolicies",
  false,
);
export const OverridePolicy = policyKind<OverridePolicy>("OverridePolicy", "overridepolicies", true);
export const ClusterOverridePolicy = policyKind<OverridePolicy>(
  "ClusterOverridePolicy",
  "clusteroverridepolicies",
  false,
);
