import { InputError } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { Evidence } from "./result.ts";

export interface Place {
  readonly file: string;
  readonly line?: number;
}

export const describePlace = ({ file, line }: Place): string => (line === undefined ? file : `${file}:${line}`);

/** A SourceError as plain data, for a report that goes on without that part of the input. */
export interface BadInput extends Place {
  readonly message: string;
}

export const describeBadInput = (bad: BadInput): string => `${describePlace(bad)}: ${bad.message}`;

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
  return error instanceof SourceError ? new InputError(`${describePlace(error.place)}: ${error.message}`) : error;
}

/** Parts what could be read from what could not. */
export function sifted<T>(found: readonly (T | SourceError)[]): { read: T[]; errors: BadInput[] } {
  const errors = found.filter((each) => each instanceof SourceError);
  return {
    read: found.filter((each): each is T => !(each instanceof SourceError)),
    errors: errors.map(({ place: { file, line }, message }) => ({ file, line, message })),
  };
}
