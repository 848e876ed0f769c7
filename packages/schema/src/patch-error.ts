/** `malformed`: no patch of its type. `inapplicable`: it does not fit the document. `too-large`: it passes a limit. */
export type PatchFault = "malformed" | "inapplicable" | "too-large";

export class PatchError extends Error {
  override readonly name = "PatchError";

  constructor(
    readonly fault: PatchFault,
    message: string,
  ) {
    super(message);
  }
}
