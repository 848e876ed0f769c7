import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@orrery/model";

/** False, too, for a path that cannot be looked at. */
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** So that a slip is found before the work is done, and not when its result is to be saved. */
export function checkOutputPath(flag: string, file: string, example: string): void {
  if (file === "" || isFolder(file))
    throw new InputError(`${flag} takes a file such as ${example}, not ${JSON.stringify(file)}`);
  if (!isFolder(dirname(file))) throw new InputError(`${flag} ${file}: there is no folder ${dirname(file)}`);
}
