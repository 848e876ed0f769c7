// The parts that several kinds of Cluster API share. All types here are v1beta2, whatever is stored.
import { type Condition, defineKind, type Kind, type KubeObject, type Labels } from "@orrery/model";

export const GROUP = "cluster.x-k8s.io";

export const coreKind = <T extends KubeObject>(kind: string, plural: string): Kind<T> =>
  defineKind<T>({ group: GROUP, version: "v1beta2", kind, plural, namespaced: true });

/** Points to a provider's object in the same namespace, in whichever version is served. */
export interface ObjectRef {
  readonly apiGroup: string;
  readonly kind: string;
  readonly name: string;
}

/** Points from a ClusterClass to a template in its namespace. */
export interface TemplateRef {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
}

/** Labels and annotations for objects that are yet to be made. */
export interface Metadata {
  readonly labels?: Labels;
  readonly annotations?: Labels;
}

export interface ObservedCondition extends Condition {
  readonly observedGeneration?: number;
}

export interface Observed {
  readonly observedGeneration?: number;
  readonly conditions?: readonly ObservedCondition[];
}

/** How many Machines there are, and how they fare. */
export interface Replicas {
  readonly replicas?: number;
  readonly readyReplicas?: number;
  readonly availableReplicas?: number;
  readonly upToDateReplicas?: number;
}

export interface Endpoint {
  readonly host?: string;
  readonly port?: number;
}

export interface FailureDomain {
  readonly name: string;
  readonly controlPlane?: boolean;
  readonly attributes?: Labels;
}

export interface Timeouts {
  readonly nodeDrainTimeoutSeconds?: number;
  readonly nodeVolumeDetachTimeoutSeconds?: number;
  readonly nodeDeletionTimeoutSeconds?: number;
}

export type DeletionOrder = "Random" | "Newest" | "Oldest";

export interface Rollout {
  readonly after?: string;
  readonly strategy?: {
    readonly type?: "RollingUpdate" | "OnDelete";
    readonly rollingUpdate?: { readonly maxSurge?: number | string; readonly maxUnavailable?: number | string };
  };
}

/** A Go template that yields a name. */
export interface NamingTemplate {
  readonly template?: string;
}

export interface ReadinessGate {
  readonly conditionType: string;
  readonly polarity?: "Positive" | "Negative";
}

export interface MachineTaint {
  readonly key: string;
  readonly value?: string;
  readonly effect: string;
  readonly propagation: "Always" | "OnInitialization";
}

/** What a class gives its Machines, and a topology may override. */
export interface MachineOptions {
  readonly metadata?: Metadata;
  readonly healthCheck?: HealthCheck;
  readonly deletion?: Timeouts;
  readonly readinessGates?: readonly ReadinessGate[];
  readonly taints?: readonly MachineTaint[];
}

export interface WorkerOptions extends MachineOptions {
  readonly failureDomain?: string;
  readonly minReadySeconds?: number;
  readonly deletion?: Timeouts & { readonly order?: DeletionOrder };
  readonly rollout?: Rollout;
}

interface UnhealthyCondition {
  readonly type: string;
  readonly status: string;
  readonly timeoutSeconds: number;
}

export interface HealthCheck {
  /** Only in a topology. */
  readonly enabled?: boolean;
  readonly checks?: {
    readonly nodeStartupTimeoutSeconds?: number;
    readonly unhealthyNodeConditions?: readonly UnhealthyCondition[];
    readonly unhealthyMachineConditions?: readonly UnhealthyCondition[];
  };
  readonly remediation?: {
    /** Only for workers, and it goes to their MachineDeployment. */
    readonly maxInFlight?: number | string;
    readonly triggerIf?: { readonly unhealthyLessThanOrEqualTo?: number | string; readonly unhealthyInRange?: string };
    readonly templateRef?: TemplateRef;
  };
}
