import { matchesPattern } from "@orrery/model";
import type { NameProblem } from "@orrery/naming";
import type { World } from "@orrery/world";
import type { Source } from "../files/source.ts";
import type { ProblemCheck } from "../format/step.ts";
import { someOf } from "../some-of.ts";
import { AT_LEAST_ONE, unmetCount } from "./count.ts";
import type { Miss } from "./object-check.ts";

const identityOf = ({ problem, site, cluster, name }: NameProblem): string => `${problem} ${site} ${cluster} ${name}`;

/** Keeps track of which name problems a scenario has said that it expects. */
export class ProblemLedger {
  readonly #selected = new Set<string>();

  constructor(readonly world: World) {}

  judge({ problem, site, name, count = AT_LEAST_ONE }: ProblemCheck, source: Source): Miss | undefined {
    const { registry } = this.world;
    if (site !== undefined) source.at("site").blame(() => registry.site(site));
    const found = registry.problems.filter(
      (each) => each.problem === problem && (site ?? each.site) === each.site && matchesPattern(name ?? "*", each.name),
    );
    for (const each of found) this.#selected.add(identityOf(each));
    const wanted = unmetCount(count, found.length);
    if (wanted === undefined) return undefined;
    const actual = found.length === 0 ? "none" : `${found.length}: ${someOf(found.map((each) => each.name))}`;
    return { message: `expected ${wanted} ${problem} problem${site ? ` at ${site}` : ""}, found ${actual}` };
  }

  unexpected(): NameProblem[] {
    return this.world.registry.problems.filter((problem) => !this.#selected.has(identityOf(problem)));
  }
}
