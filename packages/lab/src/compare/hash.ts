// A scheme is a black box, so its hash is found by watching what changes in a name when one input does.
import { Chance } from "@orrery/kernel";
import { GENERATED_NAME } from "@orrery/model";
import type { Contender } from "./contender.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Population, Subject } from "./population.ts";

const SAMPLES = 2000;
const TOKEN_LENGTH = 8;
/** Enough to find a collision of 32 bits in all but one search in 10^18, and one of 36 bits in most. */
const MOST_TRIES = 600_000;
const MOST_BITS_SEARCHED = 38;

type Variation = Population["variations"][number];

export interface Hash {
  readonly bits: number;
  /** A name without its hash. Only names with equal stems rely on the hash. */
  stemOf(name: string): string;
  /** Makes subjects that nothing but the hash keeps apart, if there are such. */
  readonly rivals: Variation | undefined;
}

function* tokens(seed: number, count: number): Generator<string> {
  const stream = new Chance(seed).stream("tokens");
  for (let made = 0; made < count; made++) yield `t${stream.text(GENERATED_NAME.alphabet, TOKEN_LENGTH - 1)}`;
}

function countsOf(values: readonly string[]): number[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

const entropy = (values: readonly string[]): number =>
  countsOf(values).reduce((bits, count) => bits - (count / values.length) * Math.log2(count / values.length), 0);

export const pairsOf = (count: number): number => (count * (count - 1)) / 2;

/** A short hash repeats within the sample, which measures it. Of a longer one, each character's entropy is added up. */
function bitsOf(texts: readonly string[]): number {
  const repeats = countsOf(texts).reduce((sum, count) => sum + pairsOf(count), 0);
  if (repeats >= 10) return Math.round(Math.log2(pairsOf(texts.length) / repeats));
  const width = Math.max(...texts.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, column) => texts.map((text) => text.at(-1 - column) ?? ""));
  return Math.round(columns.reduce((bits, column) => bits + entropy(column), 0));
}

/** Takes out the token, or as much of it as a cut has left. A character or two may be a part of the hash by chance. */
function withoutToken(name: string, token: string): string {
  for (let length = token.length; length >= 5; length--)
    if (name.includes(token.slice(0, length))) return name.replaceAll(token.slice(0, length), "");
  return name;
}

function hashUnder(contender: Contender, variation: Variation, seed: number): Hash | undefined {
  const samples = [...tokens(seed, SAMPLES)].map((token) => ({ token, ...contender.name(variation(token)) }));
  const rests = samples.map(({ name, token }) => withoutToken(name, token));
  // What a deep cut leaves of the token varies too, but is no hash.
  const isHidden = samples.some(({ name, token }) => !name.includes(token.slice(0, 2)));
  if (!isHidden && samples.every(({ name }, index) => name === rests[index])) return undefined;
  const words = rests.map((rest) => rest.split("-"));
  const first = words[0] ?? [];
  const varying = [...first.keys()].filter((index) => words.some((other) => other[index] !== first[index]));
  if (varying.length === 0) return undefined;
  // Stems have any number of words, so a hash is found by its distance from the nearer end.
  const isLeading = varying[0] === 0 && varying.length < first.length;
  const isHash = (index: number, length: number) => varying.includes(isLeading ? index : index + first.length - length);
  const places = new Set(samples.slice(0, 2).map(({ token }) => contender.place(variation(token), "")));
  return {
    bits: bitsOf(words.map((all) => varying.map((index) => all[index]).join(""))),
    stemOf: (name) =>
      name
        .split("-")
        .filter((_, index, { length }) => !isHash(index, length))
        .join("-"),
    rivals: isHidden && places.size === 1 ? variation : undefined,
  };
}

export function findHash(contender: Contender, { variations }: Population, seed: number): Hash | undefined {
  const found = variations.flatMap((variation) => hashUnder(contender, variation, seed) ?? []);
  return found.find(({ rivals }) => rivals) ?? found[0];
}

/** Two subjects that hash alike. By the birthday paradox, some 80,000 tries find them among 32 bits. */
export function birthdayPair(contender: Contender, { bits, rivals }: Hash, seed: number): Subject[] | undefined {
  if (!rivals || bits > MOST_BITS_SEARCHED) return undefined;
  const seen = new Map<string, string>();
  for (const token of tokens(seed, MOST_TRIES)) {
    const subject = rivals(token);
    const key = fingerprint(contender.name(subject).name);
    const earlier = seen.get(key) ?? token;
    if (earlier !== token) return [rivals(earlier), subject];
    seen.set(key, token);
  }
  return undefined;
}

/** That at least one of so many pairs hashes alike. */
export const chanceOfCollision = (pairs: number, bits: number): number => -Math.expm1(-pairs / 2 ** bits);
