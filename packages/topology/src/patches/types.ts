// As much of a ClusterClass and a Cluster as patches read.
import type { KubeObject, Labels } from "@orrery/model";

export interface Selector {
  readonly apiVersion: string;
  readonly kind: string;
  readonly matchResources?: {
    readonly infrastructureCluster?: boolean;
    readonly controlPlane?: boolean;
    readonly machineDeploymentClass?: { readonly names?: readonly string[] };
  };
}

export interface Operation {
  readonly op: string;
  readonly path: string;
  readonly value?: unknown;
  readonly valueFrom?: { readonly variable?: string; readonly template?: string };
}

export interface InlinePatch {
  readonly name: string;
  readonly enabledIf?: string;
  readonly definitions?: readonly { readonly selector: Selector; readonly jsonPatches?: readonly Operation[] }[];
}

export interface Metadata {
  readonly labels?: Labels;
  readonly annotations?: Labels;
}

type Values = readonly { readonly name: string; readonly value?: unknown }[];
type Overriding = { readonly variables?: { readonly overrides?: Values } };
type Ranges = { readonly cidrBlocks?: readonly string[] };

export interface PatchedCluster extends KubeObject {
  readonly spec?: {
    readonly clusterNetwork?: { readonly serviceDomain?: string; readonly services?: Ranges; readonly pods?: Ranges };
    readonly topology?: {
      readonly classRef: { readonly name: string; readonly namespace?: string };
      readonly version: string;
      readonly variables?: Values;
      readonly controlPlane?: Overriding;
      readonly workers?: { readonly machineDeployments?: readonly (Overriding & { readonly name: string })[] };
    };
  };
}
