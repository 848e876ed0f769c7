/** History is dropped a segment at a time. A segment ends at whichever of these it reaches first. */
const SEGMENT = { changes: 5000, bytes: 16 * 2 ** 20 };

const SEGMENTS_KEPT = 4;

/** Decides how much history a long-lived world keeps: 20,000 changes or more, unless they take over 64 MiB. */
export class Retention {
  readonly #ends: number[] = [];
  #changes = 0;
  #bytes = 0;

  count(version: number, bytes: number): void {
    this.#bytes += bytes;
    if (++this.#changes < SEGMENT.changes && this.#bytes < SEGMENT.bytes) return;
    this.#ends.push(version);
    this.#changes = this.#bytes = 0;
  }

  /** The version up to which history may now go, if there is a new one. */
  takeExpired(): number | undefined {
    return this.#ends.splice(0, this.#ends.length - SEGMENTS_KEPT).at(-1);
  }
}
