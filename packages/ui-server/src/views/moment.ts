import { matchesPattern } from "@orrery/model";
import type { NameProblem } from "@orrery/naming";
import type { Mark } from "@orrery/store";
import type { ObjectRef } from "@orrery/ui-protocol";
import type { Life, LogIndex } from "./log-index.ts";

/** The world just after one change, as far as the marks of its log tell. */
export class Moment {
  readonly #problems: readonly NameProblem[];

  constructor(
    readonly index: LogIndex,
    readonly marks: readonly Mark[],
    readonly version: number,
  ) {
    this.#problems = marks
      .filter(({ type, after }) => type === "problem" && after <= version)
      .map(({ data }) => data as NameProblem);
  }

  /** What comes between two changes shows with the second. What no change has followed shows at the end. */
  isPast({ after }: Mark): boolean {
    return after < this.version || this.version >= this.index.lastVersion;
  }

  /** In words, the problems found so far with the name that was made for an object. */
  problemsOf({ entries: [first] }: Life, { cluster, name }: ObjectRef): string[] {
    const alike = this.#problems.filter((problem) => problem.cluster === cluster && matchesPattern(problem.name, name));
    if (alike.length === 0 || !first) return [];
    const site = this.index.log.at(first.version)?.naming?.site;
    return [...new Set(alike.filter((problem) => problem.site === site).map(({ message }) => message))];
  }
}
