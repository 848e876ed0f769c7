import { formatTime } from "@orrery/model";
import type { World } from "@orrery/world";
import { expect } from "./checks/expect.ts";
import { Invariants } from "./checks/invariants.ts";
import { ProblemLedger } from "./checks/problems.ts";
import type { Driver } from "./drivers/driver.ts";
import { worldDriver } from "./drivers/world-driver.ts";
import { StepFailure } from "./errors.ts";
import { ManifestFiles } from "./files/manifests.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Step, StepOf } from "./format/step.ts";
import type { RunOptions } from "./run.ts";
import { chooseSchemes } from "./scenario-world.ts";
import { snapshot } from "./snapshot/snapshot.ts";
import { writeManifests, writeSelected } from "./writes/writes.ts";

/** One run of one scenario. */
export class Session {
  readonly driver: Driver;
  readonly files = new ManifestFiles((place, message) => this.warn(place, message));
  readonly problems: ProblemLedger;
  readonly invariants = new Invariants(this);
  /** The step that is running. */
  step: Step | undefined;

  constructor(
    readonly scenario: Scenario,
    readonly options: RunOptions,
    readonly world: World,
  ) {
    this.driver = worldDriver(world);
    this.problems = new ProblemLedger(world);
  }

  warn(subject: string, message: string): void {
    this.world.warnings.add(subject, message);
  }

  async run(): Promise<void> {
    const { world, invariants, scenario } = this;
    world.settle();
    for (const step of scenario.steps()) {
      this.step = step;
      step.source.at("cluster").blame(() => this.driver.cluster(step.cluster));
      try {
        await this.#perform(step);
        if (step.settle !== false) world.settle();
      } finally {
        // A broken invariant came first, and is the likely cause of whatever else went wrong.
        invariants.throwIfBroken();
      }
    }
    this.step = undefined;
    invariants.throwIfUntried();
    const [problem] = this.problems.unexpected();
    if (problem) {
      const advice = `if that is meant, add the check {problem: ${problem.problem}, site: ${problem.site}}`;
      throw new StepFailure(scenario.source, `a name problem that no check expects: ${problem.message}; ${advice}`);
    }
  }

  #perform(step: Step): Promise<void> | void {
    switch (step.verb) {
      case "apply":
      case "create":
        return writeManifests(step, this);
      case "patch":
      case "scale":
      case "delete":
        return writeSelected(step, this);
      case "advance":
        return this.#advance(step);
      case "expect":
        return expect(step, this);
      case "always":
        return this.invariants.add(step);
      case "snapshot":
        return snapshot(step, this);
      case "naming":
        return chooseSchemes(this.world, step.value, step.source.at("naming"));
    }
  }

  #advance({ value, source }: StepOf<"advance">): void {
    const now = this.world.now();
    const time = typeof value === "number" ? now + value : value.to;
    if (time < now) throw source.at("advance", "to").error(`time cannot go back: it is ${formatTime(now)} already`);
    this.world.advanceTo(time);
  }
}
