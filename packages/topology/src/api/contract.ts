// The fields that Cluster API expects of any provider's kinds. Their objects have others besides, which must be kept.
import type { Catalog } from "@orrery/apiserver";
import { groupOf, type JsonRecord, type Kind, type KubeObject } from "@orrery/model";
import type {
  Endpoint,
  FailureDomain,
  MachineTaint,
  Metadata,
  NamingTemplate,
  ObjectRef,
  Observed,
  ReadinessGate,
  Replicas,
  Rollout,
  TemplateRef,
  Timeouts,
} from "./common.ts";
import type { MachineAddress } from "./machine.ts";

/** An object of a kind `XTemplate`, from which objects of the kind `X` are made. */
export interface Template extends KubeObject {
  readonly spec?: { readonly template?: { readonly metadata?: Metadata; readonly spec?: JsonRecord } };
}

export interface InfrastructureCluster extends KubeObject {
  readonly spec?: { readonly controlPlaneEndpoint?: Endpoint };
  readonly status?: Observed & {
    readonly initialization?: { readonly provisioned?: boolean };
    readonly failureDomains?: readonly FailureDomain[];
  };
}

export interface InfrastructureMachine extends KubeObject {
  readonly spec?: { readonly providerID?: string };
  readonly status?: Observed & {
    readonly initialization?: { readonly provisioned?: boolean };
    readonly addresses?: readonly MachineAddress[];
  };
}

export interface BootstrapConfig extends KubeObject {
  readonly spec?: JsonRecord;
  readonly status?: Observed & {
    readonly initialization?: { readonly dataSecretCreated?: boolean };
    readonly dataSecretName?: string;
  };
}

export interface ControlPlane extends KubeObject {
  readonly spec: {
    readonly version?: string;
    readonly replicas?: number;
    readonly controlPlaneEndpoint?: Endpoint;
    /** A managed control plane has none, and no Machines. */
    readonly machineTemplate?: {
      readonly metadata?: Metadata;
      readonly spec?: {
        readonly infrastructureRef?: ObjectRef;
        readonly deletion?: Timeouts;
        readonly readinessGates?: readonly ReadinessGate[];
        readonly taints?: readonly MachineTaint[];
      };
    };
    readonly kubeadmConfigSpec?: JsonRecord;
    readonly machineNaming?: NamingTemplate;
    readonly rollout?: Rollout;
  };
  readonly status?: Observed &
    Replicas & {
      readonly initialization?: { readonly controlPlaneInitialized?: boolean };
      readonly version?: string;
      readonly selector?: string;
    };
}

export const refTo = ({ apiVersion, kind, metadata }: KubeObject): ObjectRef => ({
  apiGroup: groupOf(apiVersion),
  kind,
  name: metadata.name,
});

/** The kind that a reference names, if the cluster serves it. */
export function kindAt<T extends KubeObject = KubeObject>(
  catalog: Catalog,
  ref: Omit<ObjectRef, "name"> | Omit<TemplateRef, "name">,
): Kind<T> | undefined {
  const group = "apiGroup" in ref ? ref.apiGroup : groupOf(ref.apiVersion);
  return catalog.stored(group, ref.kind) as Kind<T> | undefined;
}
