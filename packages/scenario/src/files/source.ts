import { dirname, isAbsolute, join } from "node:path";
import { InputError, type Path } from "@orrery/model";
import { type Place, SourceError } from "../errors.ts";
import { lineAt } from "./lines.ts";
import type { Chunk } from "./chunks.ts";

/** A spot in a file. What is parsed from there keeps one, so that any later complaint can point at it. */
export class Source implements Place {
  constructor(
    readonly chunk: Chunk,
    readonly path: Path = [],
  ) {}

  get file(): string {
    return this.chunk.file;
  }

  get line(): number {
    return lineAt(this.chunk, this.path);
  }

  at(...path: Path): Source {
    return new Source(this.chunk, [...this.path, ...path]);
  }

  /** A path that is written here, which is relative to this file. */
  resolve(path: string): string {
    return isAbsolute(path) ? path : join(dirname(this.file), path);
  }

  error(message: string): SourceError {
    return new SourceError(this, message);
  }

  /** Runs something that may find fault with the input, and lays the fault here. */
  blame<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw error instanceof InputError && !(error instanceof SourceError) ? this.error(error.message) : error;
    }
  }
}
