import { matchesPattern, type NameOrigin } from "@orrery/model";
import type { NameProblem } from "@orrery/naming";
import { type Change, type ChangeLog, type Mark, unhealed } from "@orrery/store";
import { type LoggedChange, loggedChange } from "./logged-change.ts";
import { type Siblings, SiblingsInLog } from "./siblings.ts";
import { staleViewsOf } from "./stale-views.ts";

export interface ScenarioInfo {
  readonly name: string;
  readonly description?: string;
  readonly file?: string;
  readonly line?: number;
}

export interface NameStory extends NameOrigin {
  readonly generateName?: string;
  /** Left out if there are none. */
  readonly problems?: readonly NameProblem[];
}

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** Explains the changes of a log, as plain data. It keeps what it has read, so a log that has grown needs a new one. */
export class History {
  readonly marks: readonly Mark[];
  readonly #siblings: Siblings;

  /** Whoever has an index of the log can find siblings without reading it all. */
  constructor(
    readonly log: ChangeLog,
    siblings: Siblings = new SiblingsInLog(log),
  ) {
    this.marks = log.marks();
    this.#siblings = siblings;
  }

  /** The scenario that the world came from, if any. */
  scenario(): ScenarioInfo | undefined {
    const mark = this.marks.find(({ type }) => type === "scenario");
    return mark && { name: mark.text, description: mark.note, file: mark.file, line: mark.line };
  }

  /** Each once, though a served world finds them anew after a restart. */
  problems(): NameProblem[] {
    const found = this.marks.filter(({ type }) => type === "problem").map(({ data }) => data as NameProblem);
    return [...new Map(found.map((problem) => [JSON.stringify(problem), problem])).values()];
  }

  /** The marks of the faults that had begun, and not ended, when the change of this version was made. */
  faultsAt(version: number): Mark[] {
    return unhealed(this.marks.filter(({ after }) => after < version));
  }

  /** From the first cause that the log has to the change itself. */
  causesOf(change: Change): Change[] {
    const chain = [change];
    for (let link = change; link.cause !== undefined && link.cause < link.version;) {
      const cause = this.log.at(link.cause);
      if (!cause) break;
      chain.push((link = cause));
    }
    return chain.toReversed();
  }

  /** The change, with what its writer's cache held beside the truth, and the faults in force. */
  tell(change: Change): LoggedChange {
    return {
      ...loggedChange(change),
      stale: unlessEmpty(staleViewsOf(change, this.#siblings)),
      faults: unlessEmpty(this.faultsAt(change.version).map(({ text }) => text)),
    };
  }

  /** How an object got its name. Undefined if whoever created it chose that. */
  nameOf({ naming, object: { metadata } }: Change): NameStory | undefined {
    if (!naming) return undefined;
    const problems = this.problems().filter(
      ({ site, name }) => site === naming.site && matchesPattern(name, metadata.name),
    );
    return { ...naming, generateName: metadata.generateName, problems: unlessEmpty(problems) };
  }
}
