import { InputError } from "@orrery/model";
import type { Spot } from "../format/validate.ts";

/** `load` runs the file as code. */
export type FileUse = "read" | "write" | "load";

/** Returns why a scenario may not use a path in this way, or undefined if it may. */
export type FilePolicy = (use: FileUse, path: string) => string | undefined;

/** For a path that no scenario spells out: one on the command line, or one that a plugin imports. */
export const NOWHERE: Pick<Spot, "error"> = { error: (message) => new InputError(message) };

/** The gate through which a scenario reaches every manifest, snapshot, plugin and linked source. */
export class FileAccess {
  /** Every file and folder that was let through, found or not. */
  readonly paths = new Set<string>();

  constructor(readonly policy?: FilePolicy) {}

  /** To be called before the path is so much as looked for. */
  admit(use: FileUse, path: string, namedAt = NOWHERE): void {
    const refusal = this.policy?.(use, path);
    if (refusal !== undefined) throw namedAt.error(`the scenario may not ${use} ${path}: ${refusal}`);
    this.paths.add(path);
  }
}
