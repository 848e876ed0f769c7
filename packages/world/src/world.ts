import { ApiServer, Catalog } from "@orrery/apiserver";
import { Chance, Kernel } from "@orrery/kernel";
import {
  ApiError,
  describeObject,
  END_OF_TIME,
  findNamed,
  InputError,
  type KubeObject,
  Settings,
  unknownName,
} from "@orrery/model";
import { NameRegistry } from "@orrery/naming";
import {
  Cache,
  type ClusterRuntime,
  type ClusterSpec,
  type Controller,
  EventRecorder,
  type Extension,
  LimitError,
  startController,
} from "@orrery/runtime";
import { ClusterStore, Store } from "@orrery/store";
import { Subscription } from "rxjs";
import { extensionsOf } from "./extensions.ts";
import { ControllerCrash, NeverSettles } from "./halts.ts";
import { LIMITS, type WorldOptions } from "./options.ts";
import { Warnings } from "./warnings.ts";

export type Cluster = Pick<ClusterRuntime, "name" | "api">;

/** The writer of the objects that a cluster starts with. */
export const SETUP_WRITER = "setup";

const DEFAULT_START = Date.UTC(2026, 0, 1);
const DEFAULT_NODES = 3;

/**
 * How long a chain of reactions may grow within one instant. A fight has no end, and honest work, such as a rollout
 * of one pod at a time, takes a few links for each object that there is.
 */
const chainLimit = (objects: number): number => 4000 + 10 * objects;

/** Any number of clusters on one clock, one seed and one change log. */
export class World {
  readonly seed: number;
  readonly kernel: Kernel;
  readonly store: Store;
  readonly settings: Settings;
  readonly registry: NameRegistry;
  readonly warnings = new Warnings();
  /** All that the extensions bring, the disabled ones too. */
  readonly controllers: readonly Controller[];
  readonly #extensions: readonly Extension[];
  readonly #chance: Chance;
  readonly #clusters = new Map<string, ClusterRuntime>();
  readonly #running: ReadonlyMap<Controller, Subscription>;
  #chainLimit = chainLimit(0);
  #halt: Error | undefined;
  #fight: NeverSettles | undefined;

  constructor(options: WorldOptions) {
    const {
      seed = 1,
      start = DEFAULT_START,
      clusters = { main: {} },
      naming = {},
      settings = {},
      disable = [],
    } = options;
    const extensions = (this.#extensions = extensionsOf(options));
    this.seed = seed;
    this.kernel = new Kernel(start);
    this.store = new Store(this.kernel);
    this.#chance = new Chance(seed);
    this.settings = new Settings(extensions.flatMap((extension) => extension.settings ?? []));
    this.registry = new NameRegistry(extensions.flatMap((extension) => extension.sites ?? []));
    this.controllers = extensions.flatMap((extension) => extension.controllers ?? []);
    this.#running = new Map(this.controllers.map((controller) => [controller, new Subscription()]));

    for (const [id, value] of Object.entries(settings)) this.settings.set(id, value);
    for (const [site, scheme] of Object.entries(naming)) this.registry.choose(site, scheme);
    this.store.changes.subscribe(({ type, object }) => type === "delete" && this.registry.release(object));
    for (const [name, { nodes = DEFAULT_NODES, labels = {} }] of Object.entries(clusters)) {
      this.#addCluster({ name, nodes, labels });
    }
    for (const name of disable) this.disable(name);
  }

  get clusters(): Cluster[] {
    return [...this.#clusters.values()];
  }

  /** Without a name, the first cluster. */
  cluster(name?: string): ClusterRuntime {
    const [first] = this.#clusters.values();
    const cluster = name === undefined ? first : this.#clusters.get(name);
    if (!cluster) throw new InputError(unknownName("cluster", name ?? "", this.#clusters.keys()));
    return cluster;
  }

  controller(name: string): Controller {
    return findNamed("controller", name, this.controllers, (controller) => controller.name);
  }

  /** Virtual time, in milliseconds since 1970. */
  now(): number {
    return this.kernel.now();
  }

  /** Runs until nothing is due at the present instant. Throws if that cannot be reached, and may then be called again. */
  settle(): void {
    this.#chainLimit = chainLimit(this.store.size);
    while (this.kernel.step()) {
      const halt = this.#halt ?? this.#limitPassed();
      this.#halt = undefined;
      if (halt) throw halt;
    }
    // A fight is reported once all who are in it have been sent to rest.
    const fight = this.#fight;
    this.#fight = undefined;
    if (fight) throw fight;
  }

  /** Moves time on, and settles at every timer on the way and at the end. */
  advanceTo(time: number): void {
    if (time > END_OF_TIME) throw new LimitError("time cannot pass the end of the year 9999");
    for (this.settle(); this.now() < time; this.settle()) this.kernel.jump(time);
  }

  /** Stops a controller in every cluster. */
  disable(name: string): void {
    this.#running.get(this.controller(name))?.unsubscribe();
  }

  close(): void {
    this.store.log.close();
  }

  /** For the runtime. */
  notSimulated(object: KubeObject, message: string): void {
    this.warnings.add(describeObject(object), message);
  }

  /** For the runtime. */
  runsAway(depth: number): boolean {
    if (depth <= this.#chainLimit) return false;
    this.#fight ??= new NeverSettles([...this.store.log.read({ last: 200 })]);
    return true;
  }

  #limitPassed(): LimitError | undefined {
    const { size, version } = this.store;
    if (size > LIMITS.objects) return new LimitError(`the world has grown past the limit of ${LIMITS.objects} objects`);
    return version > LIMITS.changes
      ? new LimitError(`the world has passed the limit of ${LIMITS.changes} changes`)
      : undefined;
  }

  #addCluster(spec: ClusterSpec): void {
    const { kernel, settings } = this;
    const store = new ClusterStore(this.store, spec.name);
    const api = new ApiServer({
      store,
      catalog: new Catalog(this.#extensions.flatMap((extension) => extension.kinds ?? [])),
      admission: this.#extensions.flatMap((extension) => extension.admission ?? []),
      settings,
      chance: this.#chance,
      notSimulated: (object, message) => this.notSimulated(object, message),
    });
    const cluster = { name: spec.name, api, cache: new Cache(store, kernel), recorder: new EventRecorder(api, kernel) };
    this.#clusters.set(spec.name, cluster);

    for (const controller of this.controllers) {
      const crash = (error: unknown, key?: string) => {
        this.#halt ??= error instanceof InputError ? error : new ControllerCrash(controller.name, key, error);
      };
      const running = startController(controller, cluster, this).subscribe({
        next: ({ key, error }) => error !== undefined && !(error instanceof ApiError) && crash(error, key),
        error: crash,
      });
      this.#running.get(controller)?.add(running);
    }
    const request = { writer: SETUP_WRITER, reason: "a new cluster has it" };
    for (const { kind, draft } of this.#extensions.flatMap((extension) => extension.initialObjects?.(spec) ?? [])) {
      api.create(kind, draft.metadata?.namespace, draft, request);
    }
  }
}

/** A world that has come up: its nodes are ready, and nothing is left to do. */
export function createWorld(options: WorldOptions = {}): World {
  const world = new World(options);
  world.settle();
  return world;
}
