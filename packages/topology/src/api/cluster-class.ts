import type { JsonSchema } from "@orrery/crd";
import type { KubeObject } from "@orrery/model";
import {
  coreKind,
  type MachineOptions,
  type Metadata,
  type NamingTemplate,
  type Observed,
  type ReadinessGate,
  type TemplateRef,
  type WorkerOptions,
} from "./common.ts";

interface Templated {
  readonly templateRef: TemplateRef;
}

export interface ControlPlaneClass extends Templated, MachineOptions {
  readonly machineInfrastructure?: Templated;
  readonly naming?: NamingTemplate;
}

export interface WorkerClass extends WorkerOptions {
  readonly class: string;
  readonly bootstrap: Templated;
  readonly infrastructure: Templated;
  readonly naming?: NamingTemplate;
}

export interface VariableDefinition {
  readonly name: string;
  readonly required: boolean;
  readonly schema: { readonly openAPIV3Schema: JsonSchema };
  readonly deprecatedV1Beta1Metadata?: Metadata;
}

export interface PatchSelector {
  readonly apiVersion: string;
  readonly kind: string;
  readonly matchResources: {
    readonly controlPlane?: boolean;
    readonly infrastructureCluster?: boolean;
    readonly machineDeploymentClass?: { readonly names?: readonly string[] };
    readonly machinePoolClass?: { readonly names?: readonly string[] };
  };
}

export interface JsonPatch {
  readonly op: string;
  readonly path: string;
  readonly value?: unknown;
  readonly valueFrom?: { readonly variable?: string; readonly template?: string };
}

export interface ClassPatch {
  readonly name: string;
  readonly description?: string;
  readonly enabledIf?: string;
  readonly definitions?: readonly { readonly selector: PatchSelector; readonly jsonPatches: readonly JsonPatch[] }[];
  readonly external?: {
    readonly generatePatchesExtension?: string;
    readonly validateTopologyExtension?: string;
    readonly discoverVariablesExtension?: string;
  };
}

export interface ClusterClass extends KubeObject {
  readonly spec: {
    readonly infrastructure: Templated & { readonly naming?: NamingTemplate };
    readonly controlPlane: ControlPlaneClass;
    readonly workers?: {
      readonly machineDeployments?: readonly WorkerClass[];
      readonly machinePools?: readonly Pick<
        WorkerClass,
        "class" | "metadata" | "bootstrap" | "infrastructure" | "naming"
      >[];
    };
    readonly variables?: readonly VariableDefinition[];
    readonly patches?: readonly ClassPatch[];
    readonly availabilityGates?: readonly ReadinessGate[];
    readonly kubernetesVersions?: readonly string[];
    readonly upgrade?: { readonly external?: { readonly generateUpgradePlanExtension?: string } };
  };
  readonly status?: Observed & {
    readonly variables?: readonly {
      readonly name: string;
      readonly definitionsConflict?: boolean;
      readonly definitions: readonly (Omit<VariableDefinition, "name"> & { readonly from: string })[];
    }[];
  };
}

export const ClusterClass = coreKind<ClusterClass>("ClusterClass", "clusterclasses");
