import type { JsonRecord } from "@orrery/model";
import type { NameProblem } from "@orrery/naming";

/** One request for a name. */
export interface Subject<Inputs = JsonRecord> {
  readonly inputs: Inputs;
  /** That of its source. Empty for a cluster-scoped one. */
  readonly namespace: string;
  /** Where it is made, if there is more than one cluster. */
  readonly cluster?: string;
}

/** Subjects by position, so that a million of them need not be held. No two are the same. */
export interface Fleet {
  readonly size: number;
  at(index: number): Subject;
}

/** One way in which a scheme may fail. */
export interface Probe<Inputs = JsonRecord> {
  readonly cause: string;
  readonly seeks: NameProblem["problem"];
  /** Sets of subjects that may show it, smallest first. */
  readonly attempts: readonly (readonly Subject<Inputs>[])[];
}

/** The part of a scenario that makes a site ask for some names. */
export interface Staging {
  readonly clusters?: JsonRecord;
  /** For other sites, whose own faults would come first. */
  readonly naming?: Readonly<Record<string, string>>;
  readonly steps: readonly JsonRecord[];
}

/** What a site may be asked to name. */
export interface Population<Inputs = JsonRecord> {
  /** A member of the seeded corpus. */
  sample(seed: number, index: number): Subject<Inputs>;
  /** What a person would look for in the generated name. */
  sourceName(inputs: Inputs): string;
  readonly probes: readonly Probe<Inputs>[];
  /** Each puts a token into one input of an otherwise fixed subject, which shows what a scheme does with that input. */
  readonly variations: readonly ((token: string) => Subject<Inputs>)[];
  /** The same inputs in a world of another seed, if some of them are drawn at random. */
  redrawn?(inputs: Inputs): Inputs;
  stage?(subjects: readonly Subject<Inputs>[]): Staging;
}

/** An attempt for each length from 1 to `longest`. */
export const growing = <Attempt>(longest: number, attempt: (padding: string) => Attempt): Attempt[] =>
  Array.from({ length: longest }, (_, index) => attempt("x".repeat(index + 1)));

export const collision = <Inputs>(cause: string, ...attempts: Subject<Inputs>[][]): Probe<Inputs> => ({
  cause,
  seeks: "collision",
  attempts,
});
