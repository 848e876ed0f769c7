import { InputError } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { Evidence } from "./result.ts";

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** The input is wrong, and we know where. */
export class SourceError extends InputError {
  override readonly name = "SourceError";

  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

/** A file or folder as a whole cannot be used. */
export class FileError extends InputError {
  override readonly name = "FileError";

  constructor(
    readonly path: string,
    readonly fault: string,
  ) {
    super(`${path} ${fault}`);
  }
}

/** The scenario is well formed, and the world did not do what it says. */
export class StepFailure extends Error {
  override readonly name: string = "StepFailure";

  constructor(
    readonly place: Place,
    message: string,
    readonly evidence: Evidence & { readonly time?: string } = {},
  ) {
    super(message);
  }
}

export class BrokenInvariant extends StepFailure {
  override readonly name = "BrokenInvariant";

  constructor(
    /** The change that broke it. Undefined if it did not hold to begin with. */
    readonly change: Change | undefined,
    ...failure: ConstructorParameters<typeof StepFailure>
  ) {
    super(...failure);
  }
}

/** The scenario cannot be run on this cluster, for the reason in the message. Nothing has been written. */
export class Skip extends Error {
  override readonly name = "Skip";
}

/** For a caller that has only a message to show: the place of a SourceError goes before it. */
export function withPlace<Other>(error: Other): Other | InputError {
  if (!(error instanceof SourceError)) return error;
  const { file, line } = error.place;
  return new InputError(`${file}${line === undefined ? "" : `:${line}`}: ${error.message}`);
}
