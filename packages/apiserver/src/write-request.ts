import type { Attribution } from "@orrery/store";

export interface WriteRequest extends Attribution {
  readonly subresource?: string;
  /**
   * Who comes to own the fields written. A create without one records no managedFields. Any other write records them
   * if the object has some, by default under the name of the writer.
   */
  readonly fieldManager?: string;
  readonly dryRun?: boolean;
  /** The bearer token with which the client got in, which is the one that a TokenReview accepts. */
  readonly token?: string;
  /** What to do about a field that the schema lacks. By default it is dropped with a warning. */
  readonly fieldValidation?: "Ignore" | "Warn" | "Strict";
  /** Complaints about keys that stood twice in the text of the body. They are treated as unknown fields are. */
  readonly repeats?: readonly string[];
  /** Controllers edit metadata by strategic patches, which thus have to work on a custom kind too. */
  readonly isInternal?: boolean;
  readonly warn?: (message: string) => void;
}
