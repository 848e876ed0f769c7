import { type NameSite, parseSchemeChoice, schemeFor } from "@orrery/naming";
import type { BadInput } from "@orrery/scenario";
import type { WorldOptions } from "@orrery/world";
import { registryWith } from "../sites.ts";
import { Contender } from "./contender.ts";
import { type Census, takeCensus } from "./census.ts";
import { type Counterexample, findCounterexamples } from "./counterexamples.ts";
import { chanceOfCollision, findHash, pairsOf } from "./hash.ts";
import { subjectsIn } from "./manifests.ts";
import type { Fleet, Population, Subject } from "./population.ts";
import { claims } from "./populations/claims.ts";
import { fromExample } from "./populations/from-example.ts";
import { templates } from "./populations/templates.ts";

const CORPUS_SIZE = 10_000;

export interface CompareOptions {
  readonly site: string;
  /** As on the command line. All of the site's own unless given. */
  readonly schemes?: readonly string[];
  readonly seed: number;
  /** Of the corpus, and of the fleet for which chances are given. */
  readonly size?: number;
  /** Of manifests, in place of the corpus. */
  readonly paths: readonly string[];
  readonly plugins?: WorldOptions["plugins"];
  onProgress?(scheme: string, done: number, total: number): void;
}

type Dependence = "never" | "on a clash" | "always";

export interface SchemeReport extends Census {
  readonly scheme: string;
  readonly dependsOnOrder: Dependence;
  readonly dependsOnSeed: Dependence;
  readonly hash?: {
    /** An estimate. */
    readonly bits: number;
    /** That two hashes meet under one stem, in a fleet of `fleetSize` whose stems repeat as these do. */
    readonly chance: number;
    /** The same if the whole fleet has one stem. */
    readonly worstChance: number;
  };
  readonly counterexamples: readonly Counterexample[];
}

export interface Comparison {
  readonly site: string;
  readonly source: "corpus" | "manifests";
  readonly seed: number;
  readonly identities: number;
  readonly fleetSize: number;
  readonly schemes: readonly SchemeReport[];
  /** Manifests that were left out. */
  readonly errors: readonly BadInput[];
}

function populationOf({ id, example }: NameSite): Population {
  if (id === "propagation.binding") return templates("binding");
  if (id === "propagation.work") return templates("work");
  return id === "statefulset.claim" ? claims : fromExample(example);
}

function dependences(contender: Contender, population: Population, subject: Subject) {
  const redrawn = { ...subject, inputs: population.redrawn?.(subject.inputs) ?? subject.inputs };
  const isRandom = (collisionCount: number) => {
    const { name, isDrawn } = contender.name(subject, collisionCount);
    return isDrawn || name !== contender.name(redrawn, collisionCount).name;
  };
  return {
    dependsOnOrder: contender.retries(subject) ? "on a clash" : "never",
    dependsOnSeed: isRandom(0) ? "always" : contender.retries(subject) && isRandom(1) ? "on a clash" : "never",
  } as const;
}

export function compareSchemes(options: CompareOptions): Comparison {
  const { seed, paths } = options;
  const site = registryWith(options.plugins).site(options.site);
  const choices = options.schemes?.map(parseSchemeChoice) ?? site.schemes.map(({ id }) => id);
  const population = populationOf(site);
  const entrants = choices.map((choice) => ({ choice, contender: new Contender(site, schemeFor(site, choice)) }));
  const { subjects, errors } =
    paths.length > 0 ? subjectsIn(paths, site.id, options.plugins) : { subjects: undefined, errors: [] };
  const fleet: Fleet = {
    size: subjects?.length ?? options.size ?? CORPUS_SIZE,
    at: (index) => subjects?.[index] ?? population.sample(seed, index),
  };
  const fleetSize = options.size ?? fleet.size;

  const schemes = entrants.map(({ choice, contender }): SchemeReport => {
    const scheme = typeof choice === "string" ? choice : `cel:${choice.cel}`;
    const hash = findHash(contender, population, seed);
    const { rivalPairs, ...census } = takeCensus(contender, { fleet, population, hash }, (done) =>
      options.onProgress?.(scheme, done, fleet.size),
    );
    const rivalShare = rivalPairs / Math.max(pairsOf(fleet.size), 1);
    return {
      scheme,
      ...census,
      ...dependences(contender, population, fleet.at(0)),
      ...(hash && {
        hash: {
          bits: hash.bits,
          chance: chanceOfCollision(rivalShare * pairsOf(fleetSize), hash.bits),
          worstChance: chanceOfCollision(pairsOf(fleetSize), hash.bits),
        },
      }),
      counterexamples: findCounterexamples(contender, { choice, population, hash, seed }),
    };
  });
  const source = subjects ? "manifests" : "corpus";
  return { site: site.id, source, seed, identities: fleet.size, fleetSize, schemes, errors };
}
