import { type Lead, Tally } from "@orrery/lab";
import { type Entry, runScenario, type ScenarioResult } from "@orrery/scenario";
import { placesIn, type Shard, sizeOf } from "../shard.ts";
import { brokenResult } from "../threads/broken-result.ts";
import { Pool } from "../threads/pool.ts";
import type { Shrunk, Subject } from "./tasks.ts";

export interface SweepOptions extends Omit<Subject, "file" | "index"> {
  /** Of each scenario, in all shards together. */
  readonly runs: number;
  readonly shard: Shard;
  readonly jobs: number;
}

export interface Found extends Shrunk, Pick<Lead, "run" | "runs"> {}

/** One scenario, and what has come of it so far. */
export interface Exploration {
  readonly entry: Entry;
  readonly tally: Tally;
  /** How it goes without a disturbance, or why it cannot be explored. Undefined until it has had its turn. */
  outcome?: ScenarioResult;
  found: Found[];
}

/** Enough that messages cost nothing beside the runs, and few enough that threads end together. */
const BATCH_SIZE = 10;

const isStopped = ({ outcome }: Exploration): boolean => outcome !== undefined && outcome.status !== "passed";

/** Explores scenarios on worker threads. What it finds does not depend on which thread ran what, or when. */
export class Sweep {
  readonly explorations: readonly Exploration[];
  readonly runsEach: number;
  #pool: Pool;

  constructor(
    entries: readonly Entry[],
    readonly options: SweepOptions,
  ) {
    this.explorations = entries.map((entry) => ({ entry, tally: new Tally(), found: [] }));
    this.runsEach = sizeOf(options.shard, options.runs);
    this.#pool = new Pool(options.jobs);
  }

  /** Makes every run, unless the signal cuts it short. */
  async run(signal: AbortSignal): Promise<void> {
    const batches = this.#batches();
    const work = async () => {
      for (const [exploration, runs] of batches) {
        if (signal.aborted) return;
        await this.#try(exploration, runs, signal);
      }
    };
    // A batch may be long, so the threads are ended in the middle of it.
    const abandon = () => {
      void this.#pool.close();
      this.#pool = new Pool(this.options.jobs);
    };
    signal.addEventListener("abort", abandon);
    await Promise.all(Array.from({ length: this.#pool.size }, work));
    signal.removeEventListener("abort", abandon);
  }

  /** Makes a finding of each way in which runs have failed. */
  async shrink(): Promise<void> {
    await Promise.all(this.explorations.map((exploration) => this.#shrink(exploration)));
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  *#batches(): Generator<[Exploration, number[]]> {
    for (const exploration of this.explorations) {
      let batch: number[] = [];
      for (const run of placesIn(this.options.shard, this.options.runs)) {
        if (isStopped(exploration)) break;
        if (batch.push(run) < BATCH_SIZE) continue;
        yield [exploration, batch];
        batch = [];
      }
      if (batch.length > 0) yield [exploration, batch];
    }
  }

  async #try(exploration: Exploration, runs: readonly number[], signal: AbortSignal): Promise<void> {
    const { entry, tally } = exploration;
    if (entry.document instanceof Error) {
      exploration.outcome = await runScenario(entry);
      return;
    }
    try {
      const { undisturbed, trials } = await this.#pool.perform("tryRuns", this.#subjectOf(entry), runs);
      exploration.outcome ??= undisturbed;
      for (const [run, trial] of trials) tally.add(run, trial);
    } catch (error) {
      if (!signal.aborted) exploration.outcome = brokenResult(entry, "error", error);
    }
  }

  async #shrink(exploration: Exploration): Promise<void> {
    const { entry, tally } = exploration;
    try {
      exploration.found = await Promise.all(
        tally.leads.map(async ({ run, runs, plan }) => ({
          run,
          runs,
          ...(await this.#pool.perform("shrink", this.#subjectOf(entry), plan)),
        })),
      );
    } catch (error) {
      exploration.outcome = brokenResult(entry, "error", error);
    }
  }

  #subjectOf({ file, index }: Entry): Subject {
    const { faults, seed, naming } = this.options;
    return { file, index, faults, seed, naming };
  }
}
