import type { Catalog } from "@orrery/apiserver";
import type { Actor, Kernel, Stream } from "@orrery/kernel";
import type { JsonRecord, Kind, KubeObject, Reader, Settings } from "@orrery/model";
import type { Candidate, NameSite, Naming } from "@orrery/naming";
import type { Attribution, Change } from "@orrery/store";
import type { Observable } from "rxjs";
import type { Api, Request } from "./effects.ts";
import type { Inspector } from "./inspector.ts";

/** What a controller has of one cluster. */
export interface ClusterView {
  /** The cluster as the controller's watches have shown it so far, which need not be how it is. */
  readonly cache: Reader;
  /** A create for each cached object of one kind, or of all, and then their changes. The cache has each by then. */
  changes<T extends KubeObject = KubeObject>(kind?: Kind<T>): Observable<Change<T>>;
  /** Builds the effects that a reconcile yields. */
  readonly api: Api;
  readonly catalog: Catalog;
}

/** The other clusters of the world, as seen from a controller's own. */
export interface FleetView {
  cluster(name: string): ClusterView | undefined;
  /** While it cannot be reached, requests to a cluster fail and its changes are held back. */
  canReach(name: string): boolean;
  /** Emits the name of a cluster that has come, gone, been cut off or been healed. */
  readonly changes: Observable<string>;
}

/** All that a controller has of the world. */
export interface Context extends ClusterView {
  readonly fleet: FleetView;
  /** Random values that follow from the seed, the cluster and the key. Ask anew for each draw. */
  random(key: string): Stream;
  readonly settings: Settings;
  /** Virtual time, in milliseconds since 1970. */
  now(): number;
  /** Asks a site for a name on behalf of `source`. A controller never builds a name itself. */
  name<Inputs extends JsonRecord>(
    site: NameSite<Inputs>,
    source: KubeObject,
    inputs: Inputs,
    collisionCount?: number,
  ): Naming;
  /** The names that a site could give, to be tried in turn. `name` then takes the one that was free. */
  candidates<Inputs extends JsonRecord>(
    site: NameSite<Inputs>,
    source: KubeObject,
    inputs: Inputs,
  ): Iterable<Candidate>;
  /** The names that a site gave under its earlier schemes, for a child that has no owner to be found by. */
  formerNames<Inputs extends JsonRecord>(site: NameSite<Inputs>, source: KubeObject, inputs: Inputs): Candidate[];
  /** Tells the user that an object asks for something which Orrery does not simulate. */
  notSimulated(object: KubeObject, message: string): void;
  /** Tells the user, once, that an object has met a defect which the real controller has too. */
  warn(object: KubeObject, message: string): void;
  /** For the `workQueue` and `reconcile` operators. */
  readonly host: Host;
}

export interface Host {
  readonly kernel: Kernel;
  readonly actor: Actor;
  /** Only a plugin's controller has one. */
  readonly inspector?: Inspector;
  /** Carries out a request in the controller's name. */
  perform(request: Request, cause: Attribution["cause"], stale?: Attribution["stale"]): unknown;
  /** Where the controller's cache differs from the store. For the log alone: a real controller cannot know. */
  stale(): Attribution["stale"];
  /** Emits once the controller's cache has every change made so far. Undefined if it has them already. */
  catchingUp(): Observable<unknown> | undefined;
  /** Whether a chain of reactions this long, within one instant, is taken for one that never ends. If so, it is reported. */
  runsAway(depth: number, key: string): boolean;
}
