// The order of a recording's moments, and where its steps and faults lie among them.
import type { Mark, Recording, WrittenStep } from "@orrery/ui-protocol";

/** Just after the change of a version or, with `mark`, at one of the marks that follow that change. */
export interface Moment {
  readonly version: number;
  readonly mark?: number;
}

export const compare = (a: Moment, b: Moment): number => a.version - b.version || (a.mark ?? -1) - (b.mark ?? -1);

export interface Round {
  readonly mark: Mark;
  /** Just before it is taken. */
  readonly start: Moment;
}

/** Its mark and its start are those of its first round. */
export interface Step extends Round {
  readonly number: number;
  /** More than one with `repeat`. Of very many, only the first are marked. */
  readonly rounds: readonly Round[];
  /** The start of the next, or the end of the recording. */
  readonly end: Moment;
}

export interface FaultSpan {
  readonly mark: Mark;
  readonly start: Moment;
  readonly end: Moment;
}

/** A scenario marks no more rounds of one step than these. */
const ROUNDS_MARKED = 20;

function byStep(rounds: readonly Round[]): [Round, ...Round[]][] {
  const steps: [Round, ...Round[]][] = [];
  for (const round of rounds) {
    const last = steps.at(-1);
    if (last && round.mark.step !== undefined && round.mark.step === last[0].mark.step) last.push(round);
    else steps.push([round]);
  }
  return steps;
}

export class Course {
  readonly steps: readonly Step[];
  /** Those that come after a failure. */
  readonly stepsNotTaken: readonly WrittenStep[];
  readonly start: Moment;
  readonly end: Moment;
  readonly failure: Moment | undefined;
  /** Where a move by step comes to rest, in order. */
  readonly #stops: readonly Moment[];

  constructor(readonly recording: Recording) {
    const { marks, firstVersion, lastVersion, verdict, outline = [] } = recording;
    const failed = marks.findIndex(({ type }) => type === "failure");
    if (failed >= 0) this.failure = this.momentOf(failed);
    else if (verdict?.version !== undefined) this.failure = { version: verdict.version, mark: marks.length };
    this.end = this.failure?.version === lastVersion ? this.failure : { version: lastVersion, mark: marks.length };

    const rounds = marks.flatMap((mark, index) => (mark.type === "step" ? { mark, start: this.momentOf(index) } : []));
    this.steps = byStep(rounds).map((own, index, all) => ({
      ...own[0],
      number: own[0].mark.step ?? index + 1,
      rounds: own,
      end: all[index + 1]?.[0].start ?? this.end,
    }));
    this.stepsNotTaken = outline.slice(this.steps.at(-1)?.number);

    const first = this.steps[0]?.start;
    this.start = first?.version === firstVersion ? first : { version: firstVersion };
    const stops = [this.start, ...rounds.map(({ start }) => start), this.failure ?? this.end, this.end];
    this.#stops = stops.sort(compare);
  }

  get isLesson(): boolean {
    return this.recording.kind === "lesson";
  }

  momentOf(mark: number): Moment {
    const { marks, firstVersion } = this.recording;
    return { version: Math.max(marks[mark]?.after ?? 0, firstVersion), mark };
  }

  /** Other parts of the page name only a version. At the start, the failure and the end, they mean those. */
  resolve(moment: Moment): Moment {
    const { version, mark } = moment;
    if (mark !== undefined) return moment;
    if (version === this.failure?.version) return this.failure;
    if (version === this.start.version) return this.start;
    // The last change of a lesson may still have checks and questions after it.
    return version === this.end.version && !this.isLesson ? this.end : moment;
  }

  /** The step that is about to be taken, is under way, or has failed. */
  stepAt(moment: Moment): Step | undefined {
    if (!this.failure && compare(moment, this.end) >= 0) return undefined;
    return this.steps.findLast(({ start }) => compare(start, moment) <= 0);
  }

  /** In words, for a step that is repeated: how often, or which round is under way at a moment within it. */
  roundsOf({ number, rounds }: Step, moment?: Moment): string | undefined {
    const total = this.recording.outline?.[number - 1]?.repeat;
    if ((total ?? rounds.length) === 1) return undefined;
    if (!moment) return total ? `${total} times` : "repeated";
    const round = rounds.findLastIndex(({ start }) => compare(start, moment) <= 0) + 1;
    const rest = round === ROUNDS_MARKED && total !== round ? " or later" : "";
    return `round ${round}${rest}${total ? ` of ${total}` : ""}`;
  }

  stopAfter(moment: Moment): Moment {
    return this.#stops.find((stop) => compare(stop, moment) > 0) ?? this.end;
  }

  stopBefore(moment: Moment): Moment {
    return this.#stops.findLast((stop) => compare(stop, moment) < 0) ?? this.start;
  }

  /** The first step with a question that has not been taken yet. */
  questionFrom(moment: Moment): Step | undefined {
    return this.steps.find(({ mark, start }) => mark.predict !== undefined && compare(start, moment) >= 0);
  }

  /** A fault that is never healed lasts to the end. */
  faults(): FaultSpan[] {
    const spans: { mark: Mark; start: Moment; end: Moment }[] = [];
    for (const [index, mark] of this.recording.marks.entries()) {
      if (mark.type === "fault") spans.push({ mark, start: this.momentOf(index), end: this.end });
      if (mark.type !== "heal") continue;
      const healed = spans.find(
        (span) => span.end === this.end && span.mark.text === mark.text && span.mark.cluster === mark.cluster,
      );
      if (healed) healed.end = this.momentOf(index);
    }
    return spans;
  }
}
