import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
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
