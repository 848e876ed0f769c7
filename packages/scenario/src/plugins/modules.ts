import { Console } from "node:console";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@orrery/model";
import { FileError, SourceError } from "../errors.ts";
import { isFile, readText } from "../files/disk.ts";
import { compile, toCommonJs } from "./compile.ts";
import { type Compiled, compiledFiles } from "./places.ts";
import type { Provided } from "./provided.ts";

export const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];

/** Standard output belongs to the report, which may be JSON. */
const pluginConsole = new Console(process.stderr);

interface Module extends Compiled {
  readonly text: string;
  exports: unknown;
}

/** TypeScript has one write `./a.js` for `./a.ts`, and bundlers let one leave the ending out. */
const spellingsOf = (file: string): string[] => [
  file,
  file.replace(/\.([cm]?)js$/, ".$1ts"),
  ...EXTENSIONS.map((ending) => file + ending),
  ...EXTENSIONS.map((ending) => join(file, `index${ending}`)),
];

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND";

/**
 * The files of some plugins, each evaluated once. Node's own loader would not do: it reads no TypeScript, goes by the
 * nearest package.json, and never forgets a file that has been edited. Installed packages are left to it.
 */
export class Modules {
  /** By real path. */
  readonly loaded = new Map<string, Module>();

  constructor(
    readonly provided: Provided,
    /** Throws if the file may not be loaded. */
    readonly admit: (file: string) => void,
  ) {}

  /** What a file exports. */
  async import(file: string): Promise<unknown> {
    const { module, finished } = this.#evaluate(file, true);
    await finished;
    return module.exports;
  }

  get isEdited(): boolean {
    return [...this.loaded.values()].some(({ file, text }) => !isFile(file) || readText(file) !== text);
  }

  #evaluate(file: string, mayAwait: boolean): { module: Module; finished?: unknown } {
    this.admit(file);
    const text = readText(file);
    const path = realpathSync(file);
    const known = this.loaded.get(path);
    if (known) return { module: known };

    const isJson = file.endsWith(".json");
    const module = {
      file,
      text,
      code: isJson ? "" : toCommonJs(text, file),
      exports: isJson ? jsonIn(text, file) : {},
    };
    this.loaded.set(path, module);
    compiledFiles.delete(path);
    compiledFiles.set(path, module);
    const run = compile(module.code, file, path, mayAwait);
    const finished = run({
      module,
      exports: module.exports,
      require: Object.assign((specifier: string) => this.#require(specifier, file, path), {
        resolve: createRequire(path).resolve,
      }),
      console: pluginConsole,
      __filename: path,
      __dirname: dirname(path),
      __meta: { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) },
    });
    return { module, finished };
  }

  #require(specifier: string, from: string, path: string): unknown {
    if (specifier === "orrery") return this.provided.orrery;
    if (!/^\.\.?(\/|$)/.test(specifier) && !isAbsolute(specifier)) return this.#installed(specifier, path);
    // As in Node, the imports of a link are those of the file that it leads to.
    const folder = dirname(resolve(from) === path ? from : path);
    const written = isAbsolute(specifier) ? specifier : join(folder, specifier);
    const file = spellingsOf(written).find(isFile);
    if (file !== undefined) return this.#evaluate(file, false).module.exports;
    // So that `--watch` sees it come, under whichever name.
    for (const spelling of spellingsOf(written)) this.admit(spelling);
    throw new FileError(written, "does not exist");
  }

  #installed(specifier: string, path: string): unknown {
    const nodeRequire = createRequire(path);
    try {
      nodeRequire.resolve(specifier);
    } catch (error) {
      if (!isMissing(error)) throw error;
      if (specifier === "rxjs" || specifier === "rxjs/operators") return this.provided.rxjs;
      throw new InputError(`the package "${specifier}" is not installed where the plugin lies`);
    }
    return nodeRequire(specifier);
  }
}

function jsonIn(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SourceError({ file }, `invalid JSON: ${(error as Error).message}`);
  }
}
