import type { AdmissionRequest } from "@orrery/apiserver";
import { Chance, Kernel } from "@orrery/kernel";
import { Heartbeats } from "@orrery/lifecycle";
import { ApiError, describeObject, END_OF_TIME, findNamed, type KubeObject, Settings } from "@orrery/model";
import { NameRegistry } from "@orrery/naming";
import { type ClusterRuntime, type ClusterSpec, type Controller, LimitError, startController } from "@orrery/runtime";
import { type Attribution, ChangeLog, Store } from "@orrery/store";
import { merge, type Subscription } from "rxjs";
import { extensionsOf, isReplaced, sitesOf } from "./extensions.ts";
import { healForgotten } from "./faults/forgotten.ts";
import { Fleet } from "./fleet.ts";
import { haltFor } from "./halts.ts";
import { LIMITS, specsOf, type WorldOptions } from "./options.ts";
import { PluginErrors } from "./plugins/plugin-errors.ts";
import { Referee } from "./referee.ts";
import {
  clockToSave,
  fleetToSave,
  optionsToSave,
  savedClusters,
  savedOptions,
  savedPartitions,
  savedSchemes,
  savedSilences,
  schemesToSave,
} from "./saved-state.ts";
import { SavedStreams } from "./saved-streams.ts";
import { Supervisor } from "./supervisor.ts";
import { Warnings } from "./warnings.ts";

export type Cluster = Pick<ClusterRuntime, "name" | "spec" | "api">;

const DEFAULT_START = Date.UTC(2026, 0, 1);

/** Any number of clusters on one clock, one seed and one change log. */
export class World {
  readonly seed: number;
  readonly kernel: Kernel;
  readonly store: Store;
  readonly settings: Settings;
  readonly registry: NameRegistry;
  readonly warnings = new Warnings();
  readonly pluginErrors = new PluginErrors();
  readonly heartbeats = new Heartbeats();
  /** All that the extensions bring, the disabled ones too. */
  readonly controllers: readonly Controller[];
  readonly chance: Chance;
  readonly fleet: Fleet;
  readonly supervisor: Supervisor;
  readonly #unsaved: [string, unknown][] = [];
  readonly #referee: Referee;
  readonly #streams: SavedStreams;
  readonly #hasPlugins: boolean;
  #isFleetSaved = false;
  #schemesSaved = 0;
  #halt: Error | undefined;

  /** If the log holds a saved world, that one goes on, with the options that it was made with. */
  constructor(given: WorldOptions, log = new ChangeLog()) {
    const saved = log.takeSaved();
    const options = saved ? savedOptions(saved.state, given) : given;
    const { seed = 1, start = DEFAULT_START, naming = {}, settings = {}, disable = [] } = options;
    const extensions = extensionsOf(options, this, this.heartbeats);
    this.seed = seed;
    this.#hasPlugins = Boolean(options.plugins?.length);
    this.kernel = new Kernel(start);
    this.store = new Store(this.kernel, log, saved);
    this.#referee = new Referee(this.store, saved?.objects.filter(({ resource }) => resource === "events").length ?? 0);
    this.#streams = new SavedStreams(log);
    this.chance = new Chance(seed, (key) => this.#streams.positionOf(key));
    this.settings = new Settings(extensions.flatMap((extension) => extension.settings ?? []));
    this.registry = new NameRegistry(sitesOf(extensions), (problem) =>
      this.store.mark({ type: "problem", text: problem.message, cluster: problem.cluster, data: problem }),
    );
    this.controllers = extensions.flatMap((extension) => extension.controllers ?? []);
    this.fleet = new Fleet({
      kernel: this.kernel,
      store: this.store,
      chance: this.chance,
      settings: this.settings,
      extensions,
      lastAdmission: { operations: ["create"], validate: (request) => this.#checkRoom(request) },
      notSimulated: (object, message) => this.notSimulated(object, message),
    });
    this.supervisor = new Supervisor(this.kernel, this.fleet, (controller, cluster) =>
      this.#start(controller, cluster),
    );

    for (const [id, value] of Object.entries(settings)) this.settings.set(id, value);
    const schemes = (saved && savedSchemes(saved.state)) ?? Object.entries(naming);
    for (const [site, scheme] of schemes) this.registry.choose(site, scheme);
    for (const name of disable) if (!isReplaced(name, options)) this.disable(name);
    this.store.changes.subscribe(
      ({ type, object, cluster }) => type === "delete" && this.registry.release(object, cluster),
    );

    const specs = saved ? savedClusters(saved.state) : specsOf(options);
    const clusters = specs.map((spec) => this.fleet.add(spec));
    for (const { hub, member } of saved ? savedPartitions(saved.state) : []) this.fleet.links.cut(hub, member);
    for (const silence of saved ? savedSilences(saved.state) : []) this.heartbeats.note(silence);
    merge(this.fleet.links.changes, this.heartbeats.changes).subscribe(() => (this.#isFleetSaved = false));
    for (const cluster of clusters) this.supervisor.tend(cluster);
    if (saved) {
      for (const last of saved.objects) this.cluster(last.cluster).api.store.restore(last);
      for (const { api } of clusters) api.catchUp();
      healForgotten(this.store);
    } else {
      for (const cluster of clusters) this.fleet.populate(cluster);
      this.#unsaved.push(optionsToSave({ ...options, seed }));
    }
  }

  get clusters(): Cluster[] {
    return this.fleet.all;
  }

  /** Without a name, the first cluster. */
  cluster(name?: string): ClusterRuntime {
    return this.fleet.get(name);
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
    this.#referee.begin();
    while (this.kernel.step()) {
      const halt = this.#halt ?? this.#tooManyChanges();
      this.#halt = undefined;
      if (halt) throw halt;
      if (mustYield?.()) return false;
    }
    // A fight is reported once all who are in it have been sent to rest.
    const fight = this.#referee.end();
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
    if (!this.#isFleetSaved) this.#unsaved.push(...fleetToSave(this.fleet, this.heartbeats));
    this.#isFleetSaved = true;
    if (this.registry.choices.length > this.#schemesSaved) this.#unsaved.push(schemesToSave(this.registry));
    this.#schemesSaved = this.registry.choices.length;
    const progress = [clockToSave(this.now()), ...this.#streams.takeMoved(this.chance)];
    this.store.log.commit(new Map([...this.#unsaved.splice(0), ...progress]));
    this.chance.forgetIfMany();
  }

  /** Drops from the database what would otherwise grow for ever. The next commit makes it last. */
  compact(): void {
    if (this.store.log.compact()) this.#streams.retireIfMany();
  }

  /** Stops a controller in every cluster. */
  disable(name: string): void {
    this.supervisor.disable(this.controller(name));
  }

  close(): void {
    // A plugin's pipeline may hold a real timer, which would keep the process alive.
    if (this.#hasPlugins) for (const { name } of this.fleet.all) this.supervisor.abandon(name);
    this.store.log.close();
  }

  /** For the runtime. */
  startCluster(spec: ClusterSpec, cause: number | undefined): void {
    if (this.fleet.find(spec.name)) return;
    const cluster = this.fleet.add(spec);
    this.supervisor.tend(cluster);
    this.fleet.populate(cluster, cause);
    this.fleet.links.changes.next(spec.name);
  }

  /** For the runtime. */
  stopCluster(name: string, by: Attribution): void {
    const cluster = this.fleet.find(name);
    if (!cluster) return;
    this.supervisor.abandon(name);
    this.fleet.remove(cluster, by);
    this.fleet.links.changes.next(name);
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
  runsAway(depth: number, controller: string, key: string): boolean {
    return this.#referee.runsAway(depth, controller, key);
  }

  #tooManyChanges(): LimitError | undefined {
    if (this.store.version - this.store.log.compactedVersion <= LIMITS.changes) return undefined;
    return new LimitError(`the world has passed the limit of ${LIMITS.changes} changes`);
  }

  /** Refuses as a quota would, so that a served world stops growing and can still be cleared. */
  #checkRoom({ kind, object }: AdmissionRequest): void {
    if (this.store.size < LIMITS.objects) return;
    const full = new LimitError(`the world has reached the limit of ${LIMITS.objects} objects`);
    this.#halt ??= full;
    throw new ApiError(ApiError.forbidden(kind, object.metadata.name, full.message).status, { cause: full });
  }

  #start(controller: Controller, cluster: ClusterRuntime): Subscription {
    const crash = (error: unknown, key?: string) => {
      this.#halt ??= haltFor(controller.name, key, error);
    };
    return startController(controller, cluster, this).subscribe({
      next: ({ key, error }) => error !== undefined && !(error instanceof ApiError) && crash(error, key),
      error: crash,
    });
  }
}

/** A world that has come up: its nodes are ready, and nothing is left to do. */
export function createWorld(options: WorldOptions = {}): World {
  const world = new World(options);
  world.settle();
  return world;
}
