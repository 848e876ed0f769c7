import { dirname, isAbsolute, join } from "node:path";
import { InputError, type Path } from "@orrery/model";
import { type Place, SourceError } from "../errors.ts";

/** A node of a YAML document, with the line on which it starts. */
export interface Position {
  readonly line: number;
  readonly value: unknown;
  /** The items of a list, or the keys and values of a mapping in turn. */
  readonly children: readonly Position[];
}

function childAt(parent: Position, step: string | number): Position | undefined {
  if (typeof step === "number") return parent.children[step];
  const candidates = parent.children.flatMap((child, index) => (child.value === step ? [index] : []));
  const index = candidates.find((candidate) => candidate % 2 === 0) ?? candidates[0] ?? -1;
  const [key, value] = [parent.children[index], parent.children[index + 1]];
  return key && { line: key.line, value: value?.value, children: value?.children ?? [] };
}

/** A spot in a file. What is parsed from there keeps one, so that any later complaint can point at it. */
export class Source implements Place {
  constructor(
    readonly file: string,
    readonly position: Position,
  ) {}

  get line(): number {
    return this.position.line;
  }

  /** As far along the path as the file goes. */
  at(...path: Path): Source {
    let { position } = this;
    for (const step of path) {
      const child = childAt(position, step);
      if (!child) return new Source(this.file, { ...position, children: [] });
      position = child;
    }
    return new Source(this.file, position);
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
