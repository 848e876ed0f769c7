import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { compareText } from "@orrery/model";
import { FileError } from "../errors.ts";

const MAX_MIB = 16;
/** Of a file, and again of what its aliases expand to. */
export const MAX_SIZE = { bytes: MAX_MIB * 1024 * 1024, inWords: `${MAX_MIB} MiB` };

/** Whatever keeps a path from being read is a fault of the input. */
function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new FileError(path, `cannot be read: ${(error as Error).message}`);
  }
}

const statsOf = (path: string) => reading(path, () => statSync(path, { throwIfNoEntry: false }));

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;

export const isFile = (path: string): boolean => statsOf(path)?.isFile() ?? false;

export const isYamlOrJson = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);

/** In an order that is the same on every machine. */
export const contentsOf = (folder: string): Dirent[] =>
  reading(folder, () => readdirSync(folder, { withFileTypes: true })).toSorted((a, b) => compareText(a.name, b.name));

export function readText(file: string): string {
  const stats = statsOf(file);
  if (!stats) throw new FileError(file, "does not exist");
  if (!stats.isFile()) throw new FileError(file, "is not a file");
  if (stats.size > MAX_SIZE.bytes) throw new FileError(file, `is larger than the limit of ${MAX_SIZE.inWords}`);
  return reading(file, () => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
}

/** Links to folders are not followed, because they can form a loop. */
export function filesUnder(folder: string): string[] {
  return contentsOf(folder)
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : isYamlOrJson(entry.name) ? [path] : [];
    });
}

/** A filter that lets each file through once, however its path is spelt. */
export function onceEach(): (file: string) => boolean {
  const seen = new Set<string>();
  return (file) => seen.size < seen.add(resolve(file)).size;
}
