/** `malformed`: no patch of its type. `inapplicable`: it does not fit the document. `too-large`: it passes a limit. */
type PatchFault = "malformed" | "inapplicable" | "too-large";

export class PatchError extends Error {
  override readonly name = "PatchError";

  constructor(
    readonly fault: PatchFault,
    message: string,
  ) {
    super(message);
  }
}

export const inapplicable = (why: string): PatchError => new PatchError("inapplicable", why);
