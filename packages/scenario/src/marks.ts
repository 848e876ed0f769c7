import { isAbsolute, join, sep } from "node:path";
import { messageOf } from "@orrery/model";
import type { Excerpt, Store } from "@orrery/store";
import { SourceError, StepFailure } from "./errors.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Step } from "./format/step.ts";

/** The later rounds of a `repeat` fall under the mark of the last of these. */
const ROUNDS_MARKED = 20;

/** Without the working directory, so that two checkouts give the same trace. */
function portable(file: string): string {
  const here = isAbsolute(file) ? join(process.cwd(), sep) : "";
  return file.startsWith(here) ? file.slice(here.length) : file;
}

/** Notes a scenario's course in the change log, so that a trace can be shown without the scenario. */
export class Marks {
  #step: Step | undefined;
  #round = 0;
  #hasFailed = false;

  /** A real cluster has no store. */
  constructor(readonly store: Store | undefined) {}

  scenario({ name, description, source }: Scenario): void {
    const file = portable(source.file);
    this.store?.mark({ type: "scenario", text: name ?? file, note: description, file, line: source.line });
  }

  step(step: Step, code?: Excerpt): void {
    const { verb, number, note, predict, cluster, source } = step;
    this.#round = number === this.#step?.number ? this.#round + 1 : 0;
    this.#step = step;
    if (this.#round >= ROUNDS_MARKED) return;
    this.store?.mark({
      type: "step",
      text: verb,
      step: number,
      note,
      ...(this.#round === 0 && { predict, code }),
      cluster,
      file: portable(source.file),
      // It takes a second parse, which few runs need.
      get line() {
        return source.line;
      },
    });
  }

  /** Only the first counts: an `always` breaks at one change, and fails its step later. */
  failure(error: unknown, step: Step | undefined): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const place = error instanceof SourceError || error instanceof StepFailure ? error.place : step?.source;
    const text = messageOf(error);
    this.store?.mark({
      type: "failure",
      text,
      step: step?.number,
      file: place && portable(place.file),
      line: place?.line,
    });
  }
}
