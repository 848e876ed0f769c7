import { SECOND, timestamp } from "@orrery/model";

/**
 * A pod's status is all the state that the kubelet has, and its timestamps have whole seconds.
 * This remembers the rest of each, so that `runFor: 1500ms` is exact.
 */
export class Stopwatch {
  constructor(
    readonly now: number,
    /** The exact instants behind one pod's timestamps. */
    readonly exact: Map<string, number>,
  ) {}

  stamp(): string {
    const text = timestamp(this.now);
    if (this.now % SECOND !== 0) this.exact.set(text, this.now);
    return text;
  }

  read(text: string | null | undefined): number {
    return text ? (this.exact.get(text) ?? Date.parse(text)) : this.now;
  }
}
