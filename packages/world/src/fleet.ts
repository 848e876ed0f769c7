import { type Admission, ApiServer, Catalog, type KindDefinition } from "@orrery/apiserver";
import type { Chance, Kernel } from "@orrery/kernel";
import { InputError, type KubeObject, type Settings, unknownName } from "@orrery/model";
import {
  Arrivals,
  Cache,
  type ClusterRuntime,
  type ClusterSpec,
  type Controller,
  EventRecorder,
  type Extension,
  Lags,
  LimitError,
  Links,
  Refusals,
} from "@orrery/runtime";
import { type Attribution, ClusterStore, type Store } from "@orrery/store";
import { LIMITS } from "./options.ts";

/** The writer of the objects that a cluster starts with. */
export const SETUP_WRITER = "setup";

interface Parts {
  readonly kernel: Kernel;
  readonly store: Store;
  readonly chance: Chance;
  readonly settings: Settings;
  readonly extensions: readonly Extension[];
  /** Comes after the extensions' own admission. */
  readonly lastAdmission: Admission;
  readonly notSimulated: (object: KubeObject, message: string) => void;
}

const isFor =
  ({ hub }: ClusterSpec) =>
  ({ runsIn }: Pick<Controller, "runsIn">): boolean =>
    runsIn === undefined || (runsIn === "hubs") === Boolean(hub);

export const kindsOf = (extensions: readonly Extension[], settings: Settings): KindDefinition[] =>
  extensions.flatMap(({ kinds = [] }) => (typeof kinds === "function" ? kinds(settings) : kinds));

/** The clusters of a world, each put together from the extensions that are for it. */
export class Fleet {
  readonly links = new Links();
  readonly arrivals = new Arrivals();
  readonly lags = new Lags();
  readonly refusals = new Refusals();
  readonly #clusters = new Map<string, ClusterRuntime>();
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get all(): ClusterRuntime[] {
    return [...this.#clusters.values()];
  }

  find(name: string): ClusterRuntime | undefined {
    return this.#clusters.get(name);
  }

  /** Without a name, the first cluster. */
  get(name?: string): ClusterRuntime {
    const [first] = this.#clusters.values();
    const cluster = name === undefined ? first : this.#clusters.get(name);
    if (!cluster) throw new InputError(unknownName("cluster", name ?? "", this.#clusters.keys()));
    return cluster;
  }

  /** What clusters of any role start with. */
  get kinds(): KindDefinition[] {
    return kindsOf(this.#parts.extensions, this.#parts.settings);
  }

  controllersOf(spec: ClusterSpec): Controller[] {
    return this.#extensionsOf(spec).flatMap(({ controllers = [] }) => controllers.filter(isFor(spec)));
  }

  /** An empty cluster. */
  add(spec: ClusterSpec): ClusterRuntime {
    if (this.#clusters.size >= LIMITS.clusters) {
      throw new LimitError(`the world has reached the limit of ${LIMITS.clusters} clusters`);
    }
    const { kernel, chance, settings, lastAdmission, notSimulated } = this.#parts;
    const extensions = this.#extensionsOf(spec);
    const store = new ClusterStore(this.#parts.store, spec.name);
    const api = new ApiServer({
      store,
      catalog: new Catalog(kindsOf(extensions, settings), (text) => this.#whyAbsent(text, spec)),
      admission: [...extensions.flatMap(({ admission = [] }) => admission), lastAdmission],
      followers: extensions.flatMap(({ followers = [] }) => followers),
      settings,
      chance,
      notSimulated,
    });
    const cluster = {
      name: spec.name,
      spec,
      api,
      cache: new Cache(store, kernel, this.arrivals),
      recorder: new EventRecorder(api, kernel),
    };
    this.#clusters.set(spec.name, cluster);
    return cluster;
  }

  /** Gives a new cluster the objects that it starts with. */
  populate({ spec, api }: ClusterRuntime, cause?: number): void {
    const request = { writer: SETUP_WRITER, reason: "a new cluster has it", cause };
    const members = this.all.map((cluster) => cluster.spec).filter(({ memberOf }) => memberOf === spec.name);
    for (const extension of this.#extensionsOf(spec)) {
      for (const { kind, draft } of extension.initialObjects?.(spec, members) ?? []) {
        api.create(kind, draft.metadata?.namespace, draft, request);
      }
    }
  }

  /** The log shows each of its objects as deleted, whatever finalizers it had. */
  remove({ name, api: { store }, cache }: ClusterRuntime, by: Attribution): void {
    this.#clusters.delete(name);
    this.links.partitions.delete(name);
    cache.close();
    for (const resource of store.objects.resourcesInUse()) {
      for (const object of store.objects.table({ resource }).all()) store.write("delete", resource, object, by);
    }
  }

  /** For a kind that a user has reason to look for in this cluster. */
  #whyAbsent(text: string, { name, memberOf }: ClusterSpec): string | undefined {
    const { extensions, settings } = this.#parts;
    const ofHubs = extensions.filter(({ runsIn }) => runsIn === "hubs");
    const [hubKind] = new Catalog(kindsOf(ofHubs, settings)).matching(text);
    if (hubKind) {
      const advice = memberOf === undefined ? "give a cluster `hub: true`" : `its hub is "${memberOf}"`;
      return `the kind ${JSON.stringify(text)} (${hubKind.resource}) is served only by a hub, and "${name}" is none; ${advice}`;
    }
    const [custom] = (memberOf === undefined ? undefined : this.find(memberOf))?.api.catalog.matching(text) ?? [];
    return (
      custom &&
      `unknown kind ${JSON.stringify(text)}: the member "${name}" lacks the CustomResourceDefinition ` +
        `${custom.resource}, which its hub has; propagate it, or apply it there too`
    );
  }

  #extensionsOf(spec: ClusterSpec): Extension[] {
    return this.#parts.extensions.filter(isFor(spec));
  }
}
