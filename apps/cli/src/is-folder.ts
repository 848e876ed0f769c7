import { existsSync, statSync } from "node:fs";

/** False, too, for a path that cannot be looked at. */
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
