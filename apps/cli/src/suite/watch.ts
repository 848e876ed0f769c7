import { existsSync, type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@orrery/model";
import type { Reporter } from "../reports/reporters.ts";
import { sanitized } from "../terminal.ts";
import { runSuite, type SuiteOptions } from "./suite.ts";

/** An editor saves a file in several steps. */
const QUIET_TIME = 50;

function foldersOf(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [dirname(path)];
  const inner = readdirSync(path, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules",
  );
  return [path, ...inner.flatMap(({ name }) => foldersOf(join(path, name)))];
}

/** Runs the suite, and again after every change to a file that it reads or might. It ends with the process. */
export async function watchSuite(options: SuiteOptions, createReporter: (total: number) => Reporter): Promise<never> {
  // Folders are watched, not files, because many editors save by putting a new file in the old one's place.
  const watchers = new Map<string, FSWatcher>();
  const inputs = new Set<string>();
  const output = options.run.trace && resolve(options.run.trace);
  let notify = (): void => {};

  function follow(paths: readonly string[]): void {
    for (const path of paths) inputs.add(resolve(path));
    for (const folder of [...inputs].flatMap(foldersOf)) {
      if (watchers.has(folder) || !existsSync(folder)) continue;
      const watcher = watch(folder, (_, name) => {
        const path = join(folder, name ?? "");
        const isNewFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
        if (
          path !== output &&
          (inputs.has(path) || /\.ya?ml$/i.test(path) || (inputs.has(folder) && path.endsWith(".json")) || isNewFolder)
        )
          notify();
      });
      watchers.set(
        folder,
        watcher.on("error", () => watchers.delete(folder)),
      );
    }
  }

  for (;;) {
    const changed = new Promise<void>((done) => (notify = done));
    follow(options.paths);
    try {
      follow((await runSuite(options, createReporter)).flatMap(({ reads }) => reads));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`orrery: ${sanitized(error.message)}`);
    }
    if (watchers.size === 0) throw new InputError(`there is nothing to watch at ${options.paths.join(", ")}`);
    console.error("Watching for changes. Ctrl-C ends it.\n");
    await changed;
    await sleep(QUIET_TIME);
  }
}
