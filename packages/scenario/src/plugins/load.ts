import { extname, resolve } from "node:path";
import { InputError } from "@orrery/model";
import type { Extension } from "@orrery/runtime";
import { checkPlugins } from "@orrery/world";
import { SourceError } from "../errors.ts";
import type { FileAccess } from "../files/access.ts";
import { isFile } from "../files/disk.ts";
import type { Spot } from "../format/validate.ts";
import { EXTENSIONS, Modules } from "./modules.ts";
import { located, ownFrames, ownStack } from "./places.ts";
import { providedModules } from "./provided.ts";
import { extensionsIn } from "./shape.ts";

export interface PluginFile {
  readonly file: string;
  readonly namedAt: Pick<Spot, "error">;
}

export interface LoadOptions {
  readonly access: FileAccess;
  /** The shipped controllers that the plugins may replace. */
  readonly disable?: readonly string[];
  /** Evaluate the files anew, though they have not been edited. */
  readonly afresh?: boolean;
}

interface Loaded {
  readonly modules: Modules;
  readonly extensions: readonly Extension[];
}

/** By the list of files, so that the plugins of one scenario share what they both import. */
const cache = new Map<string, Loaded>();

function loadError(error: unknown, file: string): SourceError {
  if (error instanceof SourceError) return error;
  const [place = { file }] = ownFrames(error);
  if (error instanceof InputError) return new SourceError(place, error.message);
  return new SourceError(place, `the plugin threw as it was loaded: ${ownStack(error) ?? String(error)}`);
}

async function evaluate(files: readonly PluginFile[], access: FileAccess): Promise<Loaded> {
  const modules = new Modules(await providedModules(), (file) => access.admit("load", file));
  const extensions = new Set<Extension>();
  for (const { file, namedAt } of files) {
    if (!EXTENSIONS.includes(extname(file)))
      throw namedAt.error(`the name of a plugin ends in one of ${EXTENSIONS.join(", ")}, and ${file} does not`);
    if (!isFile(file)) throw namedAt.error(`the plugin ${file} does not exist`);
    const known = modules.loaded.size;
    const exported = await modules.import(file).catch((error: unknown) => {
      throw loadError(error, file);
    });
    const sources = [...modules.loaded.values()];
    for (const each of extensionsIn(exported, file, [...sources.slice(known), ...sources])) extensions.add(each);
  }
  return { modules, extensions: [...extensions] };
}

/** Each thread evaluates a list of plugins once, and again when one of its files has been edited. */
export async function loadPlugins(
  files: readonly PluginFile[],
  { access, disable, afresh }: LoadOptions,
): Promise<readonly Extension[]> {
  for (const { file, namedAt } of files) access.admit("load", file, namedAt);
  const key = JSON.stringify(files.map(({ file }) => [file, resolve(file)]));
  const kept = afresh ? undefined : cache.get(key);
  const loaded = kept && !kept.modules.isEdited ? kept : await evaluate(files, access);
  if (!afresh) cache.set(key, loaded);

  const sources = [...loaded.modules.loaded.values()];
  for (const { file } of sources) access.admit("load", file);
  try {
    checkPlugins({ plugins: loaded.extensions, disable });
  } catch (error) {
    throw located(error, sources.toReversed());
  }
  return loaded.extensions;
}
