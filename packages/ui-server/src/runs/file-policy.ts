import { lstatSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, normalize, relative, resolve, sep } from "node:path";
import type { FilePolicy } from "@orrery/scenario";

/** A file that a run has used. */
export interface UsedFile {
  readonly use: Parameters<FilePolicy>[0];
  readonly path: string;
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function hasEntry(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

/** A link that leads nowhere counts as one that leads out: to tell them apart would reveal what exists outside. */
function staysWithin(folder: string, path: string): boolean {
  if (!isWithin(folder, path)) return false;
  if (!hasEntry(path)) return staysWithin(folder, dirname(path));
  try {
    return isWithin(realpathSync(folder), realpathSync(path));
  } catch {
    return false;
  }
}

/** What a scenario that was edited in the page may use: its folder, and what the original used. */
export function policyForEdits(file: string, original: readonly UsedFile[]): FilePolicy {
  const folder = resolve(dirname(file));
  return (use, path) => {
    if (use === "write") return "the page writes no file";
    // After a link, `..` does not lead where it seems to.
    const isPlain = path === normalize(path);
    const isSame = (used: UsedFile) => used.path === path || (isPlain && resolve(used.path) === resolve(path));
    if (original.some((used) => (use === "read" || used.use === "load") && isSame(used))) return undefined;
    if (use === "load") return "an edit in the page loads no new plugin; make it in the file, and reload the page";
    if (isPlain && staysWithin(folder, resolve(path))) return undefined;
    return "an edit in the page reads no new file outside the scenario's folder; make it in the file, and reload the page";
  };
}
