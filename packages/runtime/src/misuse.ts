import { InputError } from "@orrery/model";

/** An extension is not written as one must be. No retry can help. */
export class Misuse extends InputError {
  override readonly name = "Misuse";

  constructor(
    message: string,
    /** What leads to the line: the function at fault, a name that stands there, or an error that was made there. */
    readonly clue?: unknown,
  ) {
    super(message);
  }
}
