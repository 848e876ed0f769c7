import type { JsonRecord } from "@orrery/model";
import type { SchemeChoice } from "@orrery/naming";
import type { Contender, Fault } from "./contender.ts";
import { birthdayPair, type Hash } from "./hash.ts";
import { collision, type Population, type Subject } from "./population.ts";

export const BIRTHDAY = "birthday collision of the hash";

export interface Counterexample extends Fault {
  readonly cause: string;
  readonly inputs: readonly JsonRecord[];
  /** It passes by meeting the problem. Only some sites have one. */
  readonly scenario?: JsonRecord;
}

interface Search {
  readonly choice: SchemeChoice;
  readonly population: Population;
  readonly hash: Hash | undefined;
  readonly seed: number;
}

function scenarioOf(contender: Contender, { choice, population }: Search, title: string, subjects: readonly Subject[]) {
  const staging = population.stage?.(subjects);
  if (!staging) return undefined;
  const site = contender.site.id;
  const checks = contender.faults(subjects).map(({ problem, name }) => ({ problem, site, name }));
  return {
    name: `${site}, ${title}`,
    ...(staging.clusters && { clusters: staging.clusters }),
    naming: { ...staging.naming, [site]: choice },
    steps: [...staging.steps, { expect: checks }],
  };
}

/** The smallest of each cause. Collisions come first, since they fail in silence, and among them what is shortest to write. */
export function findCounterexamples(contender: Contender, search: Search): Counterexample[] {
  const { population, hash, seed } = search;
  const pair = hash && !contender.retries(population.sample(seed, 0)) && birthdayPair(contender, hash, seed);
  const probes = pair ? [...population.probes, collision(BIRTHDAY, pair)] : population.probes;
  const found = probes.flatMap(({ cause, seeks, attempts }) => {
    for (const subjects of attempts) {
      const fault = contender.faults(subjects).find(({ problem }) => problem === seeks);
      if (!fault) continue;
      const scenario = scenarioOf(contender, search, `${seeks}: ${cause}`, subjects);
      return [{ ...fault, cause, inputs: subjects.map(({ inputs }) => inputs), ...(scenario && { scenario }) }];
    }
    return [];
  });
  const rank = ({ problem }: Counterexample) => (problem === "collision" ? 0 : 1);
  const size = ({ inputs, scenario }: Counterexample) => JSON.stringify(scenario?.steps ?? inputs).length;
  return found.toSorted((a, b) => rank(a) - rank(b) || size(a) - size(b));
}
