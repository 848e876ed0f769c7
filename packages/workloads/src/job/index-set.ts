type Run = readonly [first: number, last: number];

/** A set of completion indexes, in the form that a Job's status has it: `0-2,4,5`. */
export class IndexSet {
  readonly #runs: readonly Run[];

  private constructor(runs: readonly Run[]) {
    const joined: Run[] = [];
    for (const [first, last] of runs.toSorted(([a], [b]) => a - b)) {
      const previous = joined.at(-1);
      if (previous && first <= previous[1] + 1) joined[joined.length - 1] = [previous[0], Math.max(previous[1], last)];
      else joined.push([first, last]);
    }
    this.#runs = joined;
  }

  /** Indexes from `end` on are left out: the Job may have been scaled down. */
  static parse(text: string | undefined, end: number): IndexSet {
    const runs = [...(text ?? "").matchAll(/(\d+)(?:-(\d+))?/g)].map(([, first, last = first]): Run => [
      Number(first),
      Math.min(Number(last), end - 1),
    ]);
    return new IndexSet(runs.filter(([first, last]) => first <= last));
  }

  get size(): number {
    return this.#runs.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  }

  has(index: number): boolean {
    return this.#runs.some(([first, last]) => first <= index && index <= last);
  }

  /** NaN, which is the index of a pod that has none, is left out. */
  with(indexes: readonly number[]): IndexSet {
    return new IndexSet([...this.#runs, ...indexes.filter(Number.isInteger).map((index): Run => [index, index])]);
  }

  union(other: IndexSet): IndexSet {
    return new IndexSet([...this.#runs, ...other.#runs]);
  }

  /** The lowest indexes below `end` that are not in the set. */
  *gaps(end: number): Iterable<number> {
    let index = 0;
    for (const [first, last] of [...this.#runs, [end, end]] as const) {
      while (index < Math.min(first, end)) yield index++;
      index = last + 1;
    }
  }

  toString(): string {
    return this.#runs
      .map(([first, last]) => (first === last ? first : `${first}${last > first + 1 ? "-" : ","}${last}`))
      .join(",");
  }
}
