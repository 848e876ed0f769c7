import { InputError } from "@orrery/model";
import { located, ownStack, pluginsIn, withPlace } from "@orrery/scenario";
import type { WorldOptions } from "@orrery/world";

export const PLUGIN_OPTION = { plugin: { type: "string", multiple: true } } as const;

/** Does a job with the files of `--plugin`. There is no scenario to go on with, so a plugin that throws ends it. */
export async function usingPlugins<T>(
  files: readonly string[] | undefined,
  job: (plugins: WorldOptions["plugins"]) => T,
): Promise<T> {
  const plugins = await pluginsIn(files);
  try {
    return job(plugins);
  } catch (error) {
    const stack = error instanceof InputError ? undefined : ownStack((error as Error).cause ?? error);
    throw stack ? new InputError(`a plugin threw ${stack}`) : withPlace(located(error));
  }
}
