import { findNamed, InputError } from "@orrery/model";
import {
  discover,
  type Entry,
  located,
  withPlace,
  runScenarioIn,
  type ScenarioResult,
  worldOptionsOf,
} from "@orrery/scenario";
import { ChangeLog } from "@orrery/store";
import { World, type WorldOptions } from "@orrery/world";

export interface WorldRequest {
  readonly scenario?: string;
  readonly db?: string;
  readonly nodes?: number;
  /** The only controllers to run. All, if left out. */
  readonly controllers?: readonly string[];
}

export interface OpenedWorld {
  readonly world: World;
  /** It was in the database already, so neither the scenario nor the number of nodes had a say. */
  readonly isResumed: boolean;
  readonly result?: ScenarioResult;
}

function onlyScenarioIn(path: string): Entry {
  const [entry, ...others] = discover([path]);
  if (entry && others.length === 0) return entry;
  throw new InputError(`serve takes one scenario, and ${path} has ${entry ? others.length + 1 : "none"}`);
}

/** Without a scenario the clock starts at the present, because clients work out ages by their own. */
async function optionsOf(entry: Entry | undefined, nodes: number | undefined): Promise<WorldOptions> {
  const options = entry ? await worldOptionsOf(entry) : { start: Math.floor(Date.now() / 1000) * 1000 };
  const clusters = Object.entries(options.clusters ?? { main: {} });
  return {
    ...options,
    clusters: Object.fromEntries(clusters.map(([name, given]) => [name, given.hub ? given : { nodes, ...given }])),
  };
}

function runOnly(names: readonly string[], world: World): void {
  const wanted = names.map((name) => findNamed("controller", name, world.controllers, (known) => known.name));
  for (const controller of world.controllers) if (!wanted.includes(controller)) world.disable(controller.name);
}

/** Nothing is committed here: a start that goes wrong leaves no half-made world in the database. */
export async function openWorld({ scenario, db, nodes, controllers }: WorldRequest): Promise<OpenedWorld> {
  const entry = scenario === undefined ? undefined : onlyScenarioIn(scenario);
  const options = await optionsOf(entry, nodes);
  const log = db === undefined ? new ChangeLog() : ChangeLog.inFile(db);
  const isResumed = log.hasSaved;
  try {
    const world = new World(options, log);
    if (controllers) runOnly(controllers, world);
    if (isResumed) return { world, isResumed };
    world.settle();
    return { world, isResumed, result: entry && (await runScenarioIn(world, entry)) };
  } catch (error) {
    log.close();
    throw withPlace(located(error));
  }
}
