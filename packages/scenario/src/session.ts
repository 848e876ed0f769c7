import { InputError, type KubeObject } from "@orrery/model";
import type { Warnings, World } from "@orrery/world";
import { advance } from "./advance.ts";
import { mayYetCome } from "./checks/awaited-clusters.ts";
import { BlindSpots } from "./checks/blind-spots.ts";
import { expect } from "./checks/expect.ts";
import { Invariants } from "./checks/invariants.ts";
import { ProblemLedger } from "./checks/problems.ts";
import { Selection } from "./checks/selection.ts";
import type { Director } from "./director.ts";
import type { Driver } from "./drivers/driver.ts";
import { worldDriver } from "./drivers/world-driver.ts";
import { StepFailure } from "./errors.ts";
import { Faults } from "./faults.ts";
import { ManifestFiles } from "./files/manifests.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Step, StepOf } from "./format/step.ts";
import { excerptsOf } from "./lessons/excerpts.ts";
import { Marks } from "./marks.ts";
import { migrate } from "./migrate.ts";
import type { RunOptions } from "./run.ts";
import { chooseSchemes } from "./scenario-world.ts";
import { snapshot } from "./snapshot/snapshot.ts";
import { writeManifests, writeSelected } from "./writes/writes.ts";

/** One run of one scenario, in the simulator or on a real cluster. */
export class Session {
  readonly files: ManifestFiles;
  readonly invariants = new Invariants(this);
  readonly blindSpots = new BlindSpots();
  /** What `remember` has kept, by name. */
  readonly memory = new Map<string, readonly KubeObject[]>();
  readonly marks: Marks;
  readonly faults = new Faults();
  #problems: ProblemLedger | undefined;
  /** The step that is running. */
  step: Step | undefined;

  constructor(
    readonly scenario: Scenario,
    readonly options: RunOptions,
    readonly driver: Driver,
    readonly warnings: Warnings,
    /** Absent on a real cluster. */
    readonly simulation?: World,
  ) {
    this.marks = new Marks(simulation?.store);
    this.files = new ManifestFiles((place, message) => warnings.add(place, message), options.access);
  }

  static simulated(scenario: Scenario, options: RunOptions, world: World): Session {
    return new Session(scenario, options, worldDriver(world), world.warnings, world);
  }

  /** For the steps and checks that no driver offers. On a real cluster their scenario is skipped before it gets here. */
  get world(): World {
    if (!this.simulation) throw new InputError("this step needs the simulator");
    return this.simulation;
  }

  get problems(): ProblemLedger {
    return (this.#problems ??= new ProblemLedger(this.world));
  }

  async run(director?: Director): Promise<void> {
    this.marks.scenario(this.scenario);
    try {
      await this.#runSteps(director);
    } catch (error) {
      director?.noteFailure(error, this);
      this.marks.failure(error, this.step);
      throw error;
    } finally {
      this.invariants.stop();
    }
  }

  async #runSteps(director: Director | undefined): Promise<void> {
    const { driver, invariants, scenario } = this;
    const excerpts = excerptsOf(scenario.outline, this.files.access);
    await driver.settle();
    for (const step of scenario.steps()) {
      this.step = step;
      try {
        const directed = director ? await director.before(step, this) : step;
        this.marks.step(step, excerpts.get(step.number));
        if (directed) await this.#perform(directed);
        if (step.settle !== false) await driver.settle();
      } finally {
        // A broken invariant came first, and is the likely cause of whatever else went wrong.
        invariants.throwIfBroken();
      }
    }
    this.step = undefined;
    try {
      await director?.finish(this);
    } finally {
      invariants.throwIfBroken();
    }
    if (!director?.isDisturbed) {
      invariants.throwIfUntried();
      this.faults.throwIfIdle();
      if (this.simulation) this.blindSpots.warn(this.simulation);
    }
    const [problem] = this.simulation ? this.problems.unexpected() : [];
    if (problem) {
      const advice = `if that is meant, add the check {problem: ${problem.problem}, site: ${problem.site}}`;
      throw new StepFailure(scenario.source, `a name problem that no check expects: ${problem.message}; ${advice}`);
    }
  }

  #perform(step: Step): Promise<void> | void {
    const canWait = (step.verb === "expect" || step.verb === "always") && mayYetCome(step.cluster, this.simulation);
    if (!canWait) step.source.at("cluster").blame(() => this.driver.cluster(step.cluster));
    switch (step.verb) {
      case "apply":
      case "create":
        return writeManifests(step, this);
      case "patch":
      case "scale":
      case "delete":
        return writeSelected(step, this);
      case "advance":
        return advance(step, this.world);
      case "expect":
        return expect(step, this);
      case "always":
        return this.invariants.add(step);
      case "remember":
        return this.#remember(step);
      case "snapshot":
        return snapshot(step, this);
      case "naming":
        return chooseSchemes(this.world, step.value, step.source.at("naming"));
      case "migrate":
        return migrate(step, this.world);
      case "fault":
        return this.faults.begin(step, this.world);
      case "heal":
        return this.faults.heal(step, this.world);
    }
  }

  async #remember(step: StepOf<"remember">): Promise<void> {
    const selection = new Selection(step.value, step.source.at("remember"), step, this.driver);
    this.memory.set(step.value.as, await selection.objects());
  }
}
