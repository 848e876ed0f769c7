import { once } from "node:events";
import { type FSWatcher, readdirSync, watch } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "../error-message.ts";
import { EXIT, exitStatusOf } from "../exit-status.ts";
import { isFolder } from "../paths.ts";
import type { Reporter } from "../reports/reporters.ts";
import { printError } from "../terminal.ts";
import { runSuite, type SuiteOptions } from "./suite.ts";

/** An editor saves a file in several steps. */
const QUIET_TIME = 50;

const nearestFolder = (path: string): string => (isFolder(path) ? path : nearestFolder(dirname(path)));

/** Folders are watched, not files, because many editors save by putting a new file in the old one's place. */
function foldersOf(path: string): string[] {
  if (!isFolder(path)) return [nearestFolder(dirname(path))];
  const inner = readdirSync(path, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules",
  );
  return [path, ...inner.flatMap(({ name }) => foldersOf(join(path, name)))];
}

/** Tells of the first change to some files and folders, which need not exist yet. */
class Lookout {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #inputs = new Set<string>();
  #notify = (): void => {};
  readonly changed = new Promise<void>((done) => (this.#notify = done));

  constructor(readonly ignored: string | undefined) {}

  add(paths: readonly string[]): void {
    const added = new Set(paths.map((path) => resolve(path)));
    for (const path of added) this.#inputs.add(path);
    try {
      for (const folder of [...added].flatMap(foldersOf)) {
        if (this.#watchers.has(folder)) continue;
        const watcher = watch(folder, (_, name) => this.#matters(join(folder, name ?? "")) && this.#notify());
        this.#watchers.set(folder, watcher.on("error", this.#notify));
      }
    } catch (error) {
      // A folder that vanishes at this very moment is a change like any other.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      this.#notify();
    }
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  #matters(path: string): boolean {
    const isYamlOrManifest = /\.ya?ml$/i.test(path) || (path.endsWith(".json") && this.#inputs.has(dirname(path)));
    return (
      path !== this.ignored &&
      (isYamlOrManifest || this.#inputs.has(path) || this.#watchers.has(path) || isFolder(path))
    );
  }
}

/** Runs the suite, and again after every change to a file that it reads or might, while anyone reads the output. */
export async function watchSuite(options: SuiteOptions, createReporter: (total: number) => Reporter): Promise<number> {
  const outputClosed = once(process.stdout, "error").then(() => "closed");
  let reads: string[] = [];

  async function runOnce(): Promise<number> {
    try {
      const results = await runSuite(options, createReporter);
      reads = results.flatMap((result) => result.reads);
      return exitStatusOf(results);
    } catch (error) {
      printError(errorMessage(error));
      return EXIT.wrongInput;
    }
  }

  for (;;) {
    // A new one for each run, because a watcher goes deaf when its folder is removed and made again.
    const lookout = new Lookout(options.run.trace && resolve(options.run.trace));
    try {
      lookout.add([...options.paths, ...reads]);
      const status = await runOnce();
      lookout.add(reads);
      console.error("Watching for changes. Ctrl-C ends it.\n");
      if ((await Promise.race([lookout.changed, outputClosed])) === "closed") return status;
    } finally {
      lookout.close();
    }
    await sleep(QUIET_TIME);
  }
}
