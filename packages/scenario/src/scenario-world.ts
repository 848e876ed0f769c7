import type { SchemeChoice } from "@orrery/naming";
import { isReplaced, World, type WorldOptions } from "@orrery/world";
import { SourceError, withPlace } from "./errors.ts";
import type { Entry } from "./files/discover.ts";
import type { Source } from "./files/source.ts";
import { parseScenario, type Scenario } from "./format/scenario.ts";
import { located } from "./plugins/places.ts";
import { withPlugins } from "./plugins/with-plugins.ts";

export function chooseSchemes(world: World, schemes: Readonly<Record<string, SchemeChoice>>, source: Source): void {
  for (const [site, scheme] of Object.entries(schemes))
    source.at(site).blame(() => world.registry.choose(site, scheme));
}

/** Extensions may read settings as a cluster comes up, so these are tried beforehand, in a world without clusters. */
function checkSettings({ settings = {}, plugins }: WorldOptions, source: Source): void {
  const empty = new World({ clusters: {}, plugins });
  empty.close();
  for (const [id, value] of Object.entries(settings)) source.at(id).blame(() => empty.settings.set(id, value));
}

/** The world that a scenario describes. */
export function worldOf({ world: options, source }: Scenario, overrides: WorldOptions): World {
  const { naming = {}, disable = [], ...rest } = options;
  if (rest.settings) checkSettings(rest, source.at("settings"));
  const world = new World({
    ...rest,
    seed: overrides.seed ?? rest.seed,
    clusters: overrides.clusters ?? rest.clusters,
  });
  // These are handed over one by one, so that an error can point at the line.
  for (const [index, name] of disable.entries())
    if (!isReplaced(name, rest)) source.at("disable", index).blame(() => world.disable(name));
  chooseSchemes(world, naming, source.at("naming"));
  for (const [site, scheme] of Object.entries(overrides.naming ?? {})) world.registry.choose(site, scheme);
  return world;
}

/** For a caller that makes the world itself. A fault in the scenario is an InputError that starts with its place. */
export async function worldOptionsOf({ document }: Entry): Promise<WorldOptions> {
  try {
    if (document instanceof SourceError) throw document;
    const scenario = await withPlugins(parseScenario(document));
    // Only a world knows which settings, controllers and sites there are.
    worldOf(scenario, { clusters: {} }).close();
    return scenario.world;
  } catch (error) {
    throw withPlace(located(error));
  }
}
