import type { Admission, Follower, KindDefinition } from "@orrery/apiserver";
import type { Draft, Kind, KubeObject, Labels, Setting, Settings } from "@orrery/model";
import type { NameScheme, NameSite } from "@orrery/naming";
import type { Observable } from "rxjs";
import type { Context } from "./context.ts";
import type { Outcome } from "./reconcile.ts";

/** As in Karmada, a hub stores workloads and runs none. Every other cluster is a workload cluster. */
export type ClusterRole = "hubs" | "workload clusters";

export interface Controller {
  /** The writer of its changes in the log, and what `disable` takes. */
  readonly name: string;
  /** The `source.component` of its Events. By default its name. */
  readonly component?: string;
  /** What managedFields calls it. By default `kube-controller-manager`. */
  readonly fieldManager?: string;
  /** By default, every cluster that its extension is for. */
  readonly runsIn?: ClusterRole;
  /** Called once for each cluster. Whatever the controller remembers must live inside this call. */
  run(context: Context): Observable<Outcome>;
}

/** For controllers that run workloads, of an extension whose kinds a hub stores too. */
export const outsideHubs = (...controllers: readonly Controller[]): Controller[] =>
  controllers.map((controller) => ({ ...controller, runsIn: "workload clusters" }));

export interface ClusterSpec {
  readonly name: string;
  readonly nodes: number;
  readonly labels?: Labels;
  readonly hub?: boolean;
  /** The name of its hub. */
  readonly memberOf?: string;
}

export interface InitialObject {
  readonly kind: Kind;
  readonly draft: Draft<KubeObject>;
}

/** The one way to add to a world. Everything that Orrery ships is added this way too. */
export interface Extension {
  readonly name: string;
  /** By default, every cluster. */
  readonly runsIn?: ClusterRole;
  /** A function is called for each cluster that the extension is for. */
  readonly kinds?: readonly KindDefinition[] | ((settings: Settings) => readonly KindDefinition[]);
  readonly admission?: readonly Admission[];
  readonly followers?: readonly Follower[];
  readonly controllers?: readonly Controller[];
  readonly sites?: readonly NameSite[];
  /** Further schemes, each for a site of this or another extension. */
  readonly schemes?: readonly (NameScheme & { readonly site: string })[];
  readonly settings?: readonly Setting[];
  /** What a new cluster starts with. */
  initialObjects?(cluster: ClusterSpec, members: readonly ClusterSpec[]): readonly InitialObject[];
}
