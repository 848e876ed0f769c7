import { type Entry, type Failure, type RunOptions, runScenario, type ScenarioResult } from "@orrery/scenario";
import { ControllerCrash, NeverSettles, type World } from "@orrery/world";
import { LeftBehind } from "./built-in-checks.ts";
import { isOnlyLate } from "./control.ts";
import { type Disturbance, FAULT_TYPES, type FaultType, type Plan } from "./disturbance.ts";
import { DisturbedRun } from "./disturbed-run.ts";
import { Planner } from "./plans.ts";
import { Profile } from "./profile.ts";
import { shrink } from "./shrink.ts";
import { Story } from "./story.ts";

export interface ExploreOptions extends Pick<RunOptions, "seed" | "naming" | "access"> {
  /** All unless given. With none, runs differ only in their order. */
  readonly faults?: readonly FaultType[];
}

/** How one run went. Plain data. */
export interface Trial {
  readonly plan: Plan;
  /** A hash of its changes, in order. */
  readonly history: string;
  readonly failure?: Failure;
  /** With a failure: which check broke. It is the same for runs that break it in different ways. */
  readonly key?: string;
  /** A step failed for no other reason than the delay, so the run was cut short and shows nothing. */
  readonly isInconclusive: boolean;
}

/** A trial with all that is worth knowing of a single run. */
interface ToldTrial extends Trial {
  readonly result: ScenarioResult;
  /** The disturbances that took no effect. */
  readonly idle: readonly Disturbance[];
  /** A few sentences that lead up to the failure, if there is one. */
  readonly story: readonly string[];
}

function keyOf(error: unknown, { file, line }: Failure): string {
  if (error instanceof LeftBehind) return `${error.leftover.check}: ${error.leftover.object.kind}`;
  if (error instanceof NeverSettles) return "never settles";
  return error instanceof ControllerCrash ? "a controller throws" : `${file}:${line}`;
}

const NO_PARTITIONS = {
  object: "--faults partition",
  message:
    "the runs are only reordered: a partition needs a hub with members, and a scenario with no fault steps of its own",
  count: 1,
};

/** Runs one scenario under many plans. A run depends on the scenario, the options and its number alone. */
export class Explorer {
  /** Unless this has passed, there is nothing to explore. */
  readonly undisturbed: ScenarioResult;
  readonly #profile: Profile | undefined;
  readonly #planner: Planner | undefined;

  private constructor(
    readonly entry: Entry,
    readonly options: ExploreOptions,
    undisturbed: ScenarioResult,
    profile: Profile | undefined,
  ) {
    this.#profile = profile;
    this.#planner =
      profile &&
      new Planner(
        profile,
        FAULT_TYPES.filter((type) => options.faults?.includes(type) ?? true),
      );
    this.undisturbed = this.#planner?.lacksPartitions
      ? { ...undisturbed, warnings: [...undisturbed.warnings, NO_PARTITIONS] }
      : undisturbed;
  }

  static async of(entry: Entry, options: ExploreOptions = {}): Promise<Explorer> {
    let profile: Profile | undefined;
    const { seed, naming, access } = options;
    const result = await runScenario(entry, { seed, naming, access }, (world) => (profile = new Profile(world)));
    return new Explorer(entry, options, result, profile);
  }

  /** Runs are numbered from 0. */
  async run(number: number): Promise<Trial> {
    return (await this.#judge(this.#planner?.plan(number) ?? [])).trial;
  }

  /** The smallest plan within this one that breaks the same check. */
  async shrink(plan: Plan): Promise<Plan> {
    const keyUnder = async (tried: Plan) => (await this.#judge(tried)).trial.key;
    const key = await keyUnder(plan);
    return key === undefined ? plan : shrink(plan, async (candidate) => (await keyUnder(candidate)) === key);
  }

  async replay(plan: Plan, options: Pick<RunOptions, "trace" | "onWorld"> = {}): Promise<ToldTrial> {
    let teller: Story | undefined;
    const { trial, result, run } = await this.#judge(plan, options, (begun) => (teller = new Story(begun)));
    const story = (trial.failure && teller?.tell(trial.failure)) ?? [];
    return { ...trial, result, idle: run?.idle ?? plan, story };
  }

  async #judge(plan: Plan, options: RunOptions = {}, follow?: (run: DisturbedRun) => void) {
    const { result, run } = await this.#perform(options, (world, profile) => {
      const begun = new DisturbedRun(world, plan, profile);
      follow?.(begun);
      return begun;
    });
    const isInconclusive =
      run !== undefined && (await isOnlyLate(run, async (direct) => (await this.#perform({}, direct)).run));
    const failure = isInconclusive ? undefined : result.failure;
    const key = failure && keyOf(run?.ending?.error, failure);
    const trial: Trial = { plan, history: run?.history() ?? "", failure, key, isInconclusive };
    return { trial, run, result: isInconclusive ? { ...result, status: "passed" as const, failure } : result };
  }

  async #perform(options: RunOptions, direct: (world: World, profile: Profile) => DisturbedRun) {
    const profile = this.#profile;
    const { seed, naming, access } = this.options;
    let run = undefined as DisturbedRun | undefined;
    const director = profile && ((world: World) => (run = direct(world, profile)));
    const result = await runScenario(this.entry, { ...options, seed, naming, access }, director);
    return { result, run };
  }
}
