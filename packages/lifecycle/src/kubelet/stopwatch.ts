import { instantOf, SECOND, timestamp } from "@orrery/model";

/**
 * A pod's status is all the state that the kubelet has, and its timestamps have whole seconds.
 * This remembers the rest of each, so that `runFor: 1500ms` is exact.
 */
export class Stopwatch {
  constructor(
    readonly now: number,
    /** The exact instants behind one pod's timestamps, by what happened. */
    readonly exact: Map<string, number>,
  ) {}

  stamp(event: string): string {
    if (this.now % SECOND === 0) this.exact.delete(event);
    else this.exact.set(event, this.now);
    return timestamp(this.now);
  }

  read(event: string, text: string | null | undefined): number {
    if (!text) return this.now;
    const [rounded, exact = NaN] = [instantOf(text), this.exact.get(event)];
    return exact >= rounded && exact < rounded + SECOND ? exact : rounded;
  }
}
