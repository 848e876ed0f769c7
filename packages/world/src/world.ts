import { type Admission, type AdmissionRequest, ApiServer, Catalog } from "@orrery/apiserver";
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
import { ChangeLog, ClusterStore, Store } from "@orrery/store";
import { Subscription } from "rxjs";
import { extensionsOf } from "./extensions.ts";
import { ControllerCrash, NeverSettles } from "./halts.ts";
import { LIMITS, type WorldOptions } from "./options.ts";
import { optionsToSave, progressToSave, savedOptions, savedStreams } from "./saved-state.ts";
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
  readonly #unsaved: [string, unknown][];
  /** Fixed from the start of a settle to its end, or a fight that makes objects would outrun it. */
  #chainLimit: number | undefined;
  #halt: Error | undefined;
  #fight: NeverSettles | undefined;

  /** If the log holds a saved world, that one goes on, with the options that it was made with. */
  constructor(given: WorldOptions, log = new ChangeLog()) {
    const saved = log.takeSaved();
    const options = saved ? { ...savedOptions(saved.state), extensions: given.extensions } : given;
    const { seed = 1, start = DEFAULT_START, clusters = { main: {} } } = options;
    const { naming = {}, settings = {}, disable = [] } = options;
    const extensions = (this.#extensions = extensionsOf(options));
    this.#unsaved = saved ? [] : [optionsToSave({ ...options, seed, clusters })];
    this.seed = seed;
    this.kernel = new Kernel(start);
    this.store = new Store(this.kernel, log, saved);
    this.#chance = new Chance(seed, saved && savedStreams(saved.state));
    this.settings = new Settings(extensions.flatMap((extension) => extension.settings ?? []));
    this.registry = new NameRegistry(extensions.flatMap((extension) => extension.sites ?? []));
    this.controllers = extensions.flatMap((extension) => extension.controllers ?? []);
    this.#running = new Map(this.controllers.map((controller) => [controller, new Subscription()]));

    for (const [id, value] of Object.entries(settings)) this.settings.set(id, value);
    for (const [site, scheme] of Object.entries(naming)) this.registry.choose(site, scheme);
    this.store.changes.subscribe(({ type, object }) => type === "delete" && this.registry.release(object));
    for (const [name, { nodes = DEFAULT_NODES, labels = {} }] of Object.entries(clusters)) {
      this.#addCluster(name);
      if (!saved) this.#populate({ name, nodes, labels });
    }
    for (const last of saved?.objects ?? []) this.cluster(last.cluster).api.store.restore(last);
    for (const { api } of this.#clusters.values()) api.catchUp();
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

  /**
   * Runs until nothing is due at the present instant, or until `mustYield` says so, and tells whether it got there.
   * Throws if it cannot get there, and may then be called again.
   */
  settle(mustYield?: () => boolean): boolean {
    this.#chainLimit ??= chainLimit(this.store.size);
    while (this.kernel.step()) {
      const halt = this.#halt ?? this.#tooManyChanges();
      this.#halt = undefined;
      if (halt) throw halt;
      if (mustYield?.()) return false;
    }
    // A fight is reported once all who are in it have been sent to rest.
    const fight = this.#fight;
    this.#fight = this.#chainLimit = undefined;
    if (fight) throw fight;
    return true;
  }

  /** Moves time on, and settles at every timer on the way and at the end. */
  advanceTo(time: number, mustYield?: () => boolean): boolean {
    if (time > END_OF_TIME) throw new LimitError("time cannot pass the end of the year 9999");
    while (this.settle(mustYield)) {
      if (this.now() >= time) return true;
      this.kernel.jump(time);
    }
    return false;
  }

  /** Makes all that has happened last in the database. */
  commit(): void {
    this.store.log.commit(new Map([...this.#unsaved.splice(0), ...progressToSave(this.now(), this.#chance)]));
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
  warn(object: KubeObject, message: string): void {
    this.warnings.addOnce(describeObject(object), message);
  }

  /** For the runtime. */
  runsAway(depth: number): boolean {
    if (depth <= (this.#chainLimit ?? Infinity)) return false;
    this.#fight ??= new NeverSettles([...this.store.log.read({ last: 200 })]);
    return true;
  }

  #tooManyChanges(): LimitError | undefined {
    if (this.store.version - this.store.log.compactedVersion <= LIMITS.changes) return undefined;
    return new LimitError(`the world has passed the limit of ${LIMITS.changes} changes`);
  }

  /** Refuses as a quota would, so that a served world stops growing and can still be cleared. */
  #checkRoom({ kind, object }: AdmissionRequest): void {
    if (this.store.size < LIMITS.objects) return;
    const full = `the world has reached the limit of ${LIMITS.objects} objects`;
    this.#halt ??= new LimitError(full);
    throw ApiError.forbidden(kind, object.metadata.name, full);
  }

  #addCluster(name: string): void {
    const { kernel, settings } = this;
    const store = new ClusterStore(this.store, name);
    const room: Admission = { operations: ["create"], validate: (request) => this.#checkRoom(request) };
    const api = new ApiServer({
      store,
      catalog: new Catalog(this.#extensions.flatMap((extension) => extension.kinds ?? [])),
      admission: [...this.#extensions.flatMap((extension) => extension.admission ?? []), room],
      followers: this.#extensions.flatMap((extension) => extension.followers ?? []),
      settings,
      chance: this.#chance,
      notSimulated: (object, message) => this.notSimulated(object, message),
    });
    const cluster = { name, api, cache: new Cache(store, kernel), recorder: new EventRecorder(api, kernel) };
    this.#clusters.set(name, cluster);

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
  }

  #populate(spec: ClusterSpec): void {
    const { api } = this.cluster(spec.name);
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
