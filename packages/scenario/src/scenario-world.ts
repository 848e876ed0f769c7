import { InputError } from "@orrery/model";
import type { SchemeChoice } from "@orrery/naming";
import { World, type WorldOptions } from "@orrery/world";
import { SourceError } from "./errors.ts";
import type { Entry } from "./files/discover.ts";
import type { Source } from "./files/source.ts";
import { parseScenario, type Scenario } from "./format/scenario.ts";

export function chooseSchemes(world: World, schemes: Readonly<Record<string, SchemeChoice>>, source: Source): void {
  for (const [site, scheme] of Object.entries(schemes))
    source.at(site).blame(() => world.registry.choose(site, scheme));
}

/** Extensions may read settings as a cluster comes up, so these are tried beforehand, in a world without clusters. */
function checkSettings(settings: Readonly<Record<string, unknown>>, source: Source): void {
  const empty = new World({ clusters: {} });
  empty.close();
  for (const [id, value] of Object.entries(settings)) source.at(id).blame(() => empty.settings.set(id, value));
}

/** The world that a scenario describes. */
export function worldOf({ world: options, source }: Scenario, overrides: WorldOptions): World {
  const { naming = {}, disable = [], ...rest } = options;
  if (rest.settings) checkSettings(rest.settings, source.at("settings"));
  const world = new World({
    ...rest,
    seed: overrides.seed ?? rest.seed,
    clusters: overrides.clusters ?? rest.clusters,
  });
  // These are handed over one by one, so that an error can point at the line.
  for (const [index, name] of disable.entries()) source.at("disable", index).blame(() => world.disable(name));
  chooseSchemes(world, naming, source.at("naming"));
  for (const [site, scheme] of Object.entries(overrides.naming ?? {})) world.registry.choose(site, scheme);
  return world;
}

/** For a caller that makes the world itself. A fault in the scenario is an InputError that starts with its place. */
export function worldOptionsOf({ document }: Entry): WorldOptions {
  try {
    if (document instanceof SourceError) throw document;
    const scenario = parseScenario(document);
    // Only a world knows which settings, controllers and sites there are.
    worldOf(scenario, { clusters: {} }).close();
    return scenario.world;
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    const { file, line } = error.place;
    throw new InputError(`${file}${line === undefined ? "" : `:${line}`}: ${error.message}`);
  }
}
