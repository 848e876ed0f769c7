import type { JsonRecord } from "@orrery/model";
import type { Contender } from "./contender.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Hash } from "./hash.ts";
import type { Fleet, Population } from "./population.ts";

const PROGRESS_EVERY = 100_000;

/** How a scheme fares on a fleet. */
export interface Census {
  /** Subjects that are left without a name of their own. */
  readonly collisions: number;
  /** Subjects whose first name was taken, and that got another. */
  readonly renamed: number;
  readonly invalid: number;
  readonly tooLong: number;
  readonly length: { readonly min: number; readonly mean: number; readonly max: number };
  /** The mean share of a source's name that can still be read in the generated one, from 0 to 1. */
  readonly survival: number;
  readonly firstCollision?: { readonly name: string; readonly inputs: readonly JsonRecord[] };
}

const letters = (text: string): string => text.toLowerCase().replaceAll(/[^a-z0-9]/g, "");

/** The longest unbroken piece of the source that is in the name, punctuation and case aside, as a share of it. */
function survivalOf(source: string, name: string): number {
  if (name.includes(source)) return 1;
  const [whole, within] = [letters(source), letters(name)];
  if (within.includes(whole)) return 1;
  let longest = 0;
  for (let start = 0; start + longest < whole.length; start++)
    while (start + longest < whole.length && within.includes(whole.slice(start, start + longest + 1))) longest++;
  return longest / whole.length;
}

/** `rivalPairs` are the pairs of names that differ in nothing but the hash. */
export function takeCensus(
  contender: Contender,
  { fleet, population, hash }: { fleet: Fleet; population: Population; hash: Hash | undefined },
  onProgress: (done: number) => void,
): Census & { rivalPairs: number } {
  const holders = new Map<string, number>();
  const stems = new Map<string, number>();
  const counts = { collisions: 0, renamed: 0, invalid: 0, tooLong: 0, rivalPairs: 0 };
  let [min, max, characters, survived] = [Infinity, 0, 0, 0];
  let firstCollision: Census["firstCollision"];
  for (let index = 0; index < fleet.size; index++) {
    const subject = fleet.at(index);
    let key = "";
    const { name, isDrawn, clashes, isLost } = contender.settle(subject, (place) =>
      holders.has((key = fingerprint(place))),
    );
    if (isLost) {
      counts.collisions++;
      firstCollision ??= { name, inputs: [fleet.at(holders.get(key) ?? index).inputs, subject.inputs] };
    } else {
      if (clashes > 0) counts.renamed++;
      if (!isDrawn) holders.set(key, index);
    }
    if (hash) {
      const stem = fingerprint(contender.place(subject, hash.stemOf(name)));
      const earlier = stems.get(stem) ?? 0;
      counts.rivalPairs += earlier;
      stems.set(stem, earlier + 1);
    }
    const refusal = contender.refusal(name);
    if (refusal) counts[refusal === "invalid" ? "invalid" : "tooLong"]++;
    [min, max] = [Math.min(min, name.length), Math.max(max, name.length)];
    characters += name.length;
    survived += survivalOf(population.sourceName(subject.inputs), name);
    if ((index + 1) % PROGRESS_EVERY === 0) onProgress(index + 1);
  }
  const length = { min, mean: characters / fleet.size, max };
  return { ...counts, length, survival: survived / fleet.size, ...(firstCollision && { firstCollision }) };
}
