import type { Extension } from "@orrery/runtime";
import { withPlace } from "../errors.ts";
import { FileAccess, NOWHERE } from "../files/access.ts";
import type { Scenario } from "../format/scenario.ts";

/** Loaded on demand, with its compiler, so that a run without plugins does not pay for it. */
const loader = () => import("./load.ts");

/** The scenario with its plugins among the options of its world. It can then be run any number of times. */
export async function withPlugins(scenario: Scenario, access = new FileAccess(), afresh = false): Promise<Scenario> {
  const { pluginFiles, source, world } = scenario;
  if (pluginFiles.length === 0) return scenario;
  const files = pluginFiles.map((path, index) => ({
    file: source.resolve(path),
    namedAt: source.at("plugins", index),
  }));
  const plugins = await (await loader()).loadPlugins(files, { access, disable: world.disable, afresh });
  return { ...scenario, world: { ...world, plugins } };
}

/** For files that are named on the command line. A fault is an InputError that starts with its place. */
export async function pluginsIn(paths: readonly string[] = []): Promise<readonly Extension[]> {
  if (paths.length === 0) return [];
  const files = paths.map((file) => ({ file, namedAt: NOWHERE }));
  return (await loader()).loadPlugins(files, { access: new FileAccess() }).catch((error: unknown) => {
    throw withPlace(error);
  });
}
