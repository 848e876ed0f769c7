/** What a schema says of the size of a value, and of the values in it. */
export interface Extent {
  /** The most characters, bytes, items or entries. */
  size(): bigint;
  /** Takes a name as an expression spells it. */
  field(name: string): Extent | undefined;
  /** A list's item or a map's value. */
  member(): Extent | undefined;
  key(): Extent | undefined;
}

export type Step = (extent: Extent) => Extent | undefined;

export const toMember: Step = (extent) => extent.member();
export const toKey: Step = (extent) => extent.key();
export const toNowhere: Step = () => undefined;

const isPowerOfTwo = (count: number) => (count & (count - 1)) === 0;

/** The way by which an expression reached its value, to look that value up in the schema. */
export class Trail {
  static readonly none = new Trail([], 0);

  private constructor(
    private readonly steps: Step[],
    readonly length: number,
  ) {}

  /**
   * Upstream appends to a Go slice, which is copied only when its length is a power of two. At other lengths the
   * trails that part here share their next step, and the latest wins. Prices depend on that accident.
   */
  followedBy(step: Step): Trail {
    const steps = isPowerOfTwo(this.length) ? this.steps.slice(0, this.length) : this.steps;
    steps[this.length] = step;
    return new Trail(steps, this.length + 1);
  }

  /** The first step is taken to be `self`, whatever it was. */
  endIn(self: Extent): Extent | undefined {
    if (this.length === 0) return undefined;
    return this.steps.slice(1, this.length).reduce<Extent | undefined>((at, step) => at && step(at), self);
  }
}
