import { History } from "@orrery/history";
import type { Step } from "@orrery/scenario";
import type { Change, ChangeLog, Mark } from "@orrery/store";
import { type Deed, deedsOf, type Gap } from "./deeds.ts";

/** All that there is to tell of one step. The rounds of a `repeat` are one chapter. */
export interface Chapter {
  readonly step: Step;
  readonly mark: Mark;
  /** In order. The marks are of faults that began or ended, and of name problems. */
  readonly course: readonly (Deed | Gap | Mark)[];
  readonly failure?: string;
  /** When the next step began. */
  readonly end?: number;
}

export interface Narration {
  readonly title: string;
  readonly description?: string;
  readonly stepCount: number;
  readonly chapters: readonly Chapter[];
}

const MARKS_SHOWN = 6;

const placeOf = (item: Deed | Gap | Mark): number => ("after" in item ? item.after + 0.5 : item.version);

function changesBetween(log: ChangeLog, after: number, until = Infinity): Change[] {
  const changes: Change[] = [];
  for (const change of log.read({ after })) {
    if (change.version > until) break;
    if (change.object.kind !== "Event" && change.writer !== "setup") changes.push(change);
  }
  return changes;
}

/** Undefined if the scenario never began. */
export function narrationOf(log: ChangeLog, steps: readonly Step[]): Narration | undefined {
  const history = new History(log);
  const { marks } = history;
  const scenario = history.scenario();
  const starts = steps.map(({ number }) => marks.findIndex((mark) => mark.type === "step" && mark.step === number));
  // The first cluster is set up first, and is where steps go.
  const home = log.at(1)?.cluster;

  const chapters = steps.flatMap((step, index): Chapter[] => {
    const [start = -1, stop = -1] = starts.slice(index, index + 2);
    const [mark, next] = [marks[start], marks[stop]];
    if (!mark) return [];
    const own = marks.slice(start, next && stop);
    const course = [
      ...deedsOf(changesBetween(log, mark.after, next?.after), history, home),
      ...own.filter(({ type }) => type !== "step" && type !== "failure").slice(0, MARKS_SHOWN),
    ].toSorted((a, b) => placeOf(a) - placeOf(b));
    return [{ step, mark, course, failure: own.find(({ type }) => type === "failure")?.text, end: next?.time }];
  });
  return scenario && { title: scenario.name, description: scenario.description, stepCount: steps.length, chapters };
}
