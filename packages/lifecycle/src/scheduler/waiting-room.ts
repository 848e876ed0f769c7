import type { Demand, Pod, PodSpec } from "@orrery/builtins";
import { type Key, keyOfObject } from "@orrery/model";
import type { Refusal } from "./refusal.ts";

/** Waiting pods that ask for the same, oldest first. If one fits nowhere then none does, so one is tried for all. */
interface Line {
  readonly shape: string;
  readonly spec: PodSpec;
  readonly demand: Demand;
  /** With the order in which they came. */
  readonly pods: Map<Key, number>;
  refusal: Refusal;
}

function shapeOf({ nodeSelector, affinity, tolerations, priority, preemptionPolicy }: PodSpec, demand: Demand): string {
  const { amounts, hostPorts } = demand;
  return JSON.stringify([nodeSelector, affinity, tolerations, priority, preemptionPolicy, [...amounts], hostPorts]);
}

/** The pods that fit nowhere. They cost nothing until something changes that might help them. */
export class WaitingRoom {
  readonly #lines = new Map<string, Line>();
  readonly #lineOf = new Map<Key, Line>();
  /** The lines that are worth another try. */
  readonly #hopeful = new Set<Line>();
  #arrivals = 0;

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  get keys(): Key[] {
    return [...this.#lineOf.keys()];
  }

  /** Why a pod like this was last refused, if one is waiting. */
  refusalFor(spec: PodSpec, demand: Demand): Refusal | undefined {
    return this.isEmpty ? undefined : this.#lines.get(shapeOf(spec, demand))?.refusal;
  }

  /** Returns the pods of the same line that now wait for other reasons than they say. */
  enter(pod: Pod, demand: Demand, refusal: Refusal): Key[] {
    const [key, shape] = [keyOfObject(pod), shapeOf(pod.spec, demand)];
    const line = this.#lines.get(shape) ?? { shape, spec: pod.spec, demand, pods: new Map(), refusal };
    const outdated = line.refusal.reasons === refusal.reasons ? [] : [...line.pods.keys()];
    line.refusal = refusal;
    this.#hopeful.delete(line);
    if (!line.pods.has(key)) {
      this.leave(key);
      line.pods.set(key, this.#arrivals++);
      this.#lines.set(shape, line);
      this.#lineOf.set(key, line);
    }
    return outdated;
  }

  leave(key: Key): void {
    const line = this.#lineOf.get(key);
    this.#lineOf.delete(key);
    line?.pods.delete(key);
    if (!line || line.pods.size > 0) return;
    this.#lines.delete(line.shape);
    this.#hopeful.delete(line);
  }

  raiseHopes(isHelped: (spec: PodSpec, demand: Demand) => boolean): void {
    for (const line of this.#lines.values()) if (isHelped(line.spec, line.demand)) this.#hopeful.add(line);
  }

  /** The pod to try next, if any: the highest priority, and then the longest wait. */
  next(): Key[] {
    if (this.#hopeful.size === 0) return [];
    const heads = [...this.#hopeful].flatMap(({ spec: { priority = 0 }, pods: [head] }) =>
      head ? [{ key: head[0], arrival: head[1], priority }] : [],
    );
    const [first] = heads.toSorted((a, b) => b.priority - a.priority || a.arrival - b.arrival);
    return first ? [first.key] : [];
  }
}
