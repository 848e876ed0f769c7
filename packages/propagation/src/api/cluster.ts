import { type Condition, defineKind, type KubeObject, type Labels } from "@orrery/model";

/** Karmada's limit, which leaves room for the prefix of the member's namespace on the hub. */
export const MAX_MEMBER_NAME_LENGTH = 48;

export interface ClusterTaint {
  readonly key: string;
  readonly value?: string;
  readonly effect: string;
  readonly timeAdded?: string;
}

/** A member, as its hub knows it. */
export interface Cluster extends KubeObject {
  readonly spec: {
    readonly syncMode: "Push" | "Pull";
    readonly apiEndpoint?: string;
    readonly taints?: readonly ClusterTaint[];
    readonly provider?: string;
    readonly region?: string;
    readonly zones?: readonly string[];
  };
  readonly status?: {
    readonly conditions?: readonly Condition[];
    readonly kubernetesVersion?: string;
    readonly apiEnablements?: readonly {
      readonly groupVersion: string;
      readonly resources?: readonly { readonly name: string; readonly kind: string }[];
    }[];
    readonly nodeSummary?: { readonly totalNum?: number; readonly readyNum?: number };
    readonly resourceSummary?: {
      readonly allocatable?: Labels;
      readonly allocated?: Labels;
      readonly allocating?: Labels;
    };
  };
}

export const Cluster = defineKind<Cluster>({
  group: "cluster.karmada.io",
  version: "v1alpha1",
  kind: "Cluster",
  plural: "clusters",
  namespaced: false,
});
