import { Chance, type Stream } from "@orrery/kernel";

/** Choices that follow from a seed and a key. */
export class Dice {
  readonly stream: Stream;

  constructor(seed: number, key: string) {
    this.stream = new Chance(seed).stream(key);
  }

  /** From 0 up to, but not including, the limit. Low numbers are likelier, but every one has its chance. */
  early(limit: number): number {
    return Math.floor(this.stream.fraction() * (this.chance(0.5) ? Math.min(limit, 4) : limit));
  }

  chance(probability: number): boolean {
    return this.stream.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.stream.fraction() * items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const placed = items.map((item) => ({ item, place: this.stream.fraction() }));
    return placed.toSorted((a, b) => a.place - b.place).map(({ item }) => item);
  }

  /** From half of `most`, rounded up, to `most`. */
  several<T>(most: number, make: () => T): T[] {
    return Array.from({ length: Math.ceil(most * (1 - this.stream.fraction() / 2)) }, make);
  }
}
