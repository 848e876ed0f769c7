// Faults take time, and a scenario may count on time. A control run tells such a failure from one that a fault causes.
import type { Actor } from "@orrery/kernel";
import { BrokenInvariant, type Session, type Step } from "@orrery/scenario";
import { ControllerCrash, controllerOfFault, NeverSettles, type World } from "@orrery/world";
import { LeftBehind, PluginThrew } from "./built-in-checks.ts";
import { isFault, type TimedFault } from "./disturbance.ts";
import { DisturbedRun } from "./disturbed-run.ts";

const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d/;

/** Each step comes as late as it did in the run that failed. Whoever a fault struck there is merely slow for as long. */
class Control extends DisturbedRun {
  override isDisturbed = true;

  constructor(
    world: World,
    failed: DisturbedRun,
    faults: readonly TimedFault[],
    readonly times: readonly number[],
  ) {
    super(world, faults, failed.profile);
  }

  override async finish(): Promise<void> {
    this.#keepPace();
  }

  protected override async waitFor(step: Step, session: Session): Promise<void> {
    await super.waitFor(step, session);
    this.#keepPace();
  }

  protected override strike({ fault, cluster }: TimedFault): () => void {
    const home = "partition" in fault ? this.world.cluster(fault.partition).spec.memberOf : cluster;
    const name = controllerOfFault(fault);
    const isStruck = (actor: Actor) =>
      "controller" in actor &&
      actor.cluster === (home ?? actor.cluster) &&
      actor.controller === (name ?? actor.controller);
    return this.reordering.pause(isStruck);
  }

  #keepPace(): void {
    this.world.advanceTo(Math.max(this.times[this.stepTimes.length] ?? 0, this.world.now()));
  }
}

const breachOf = (run: DisturbedRun | undefined) =>
  run?.ending?.error instanceof BrokenInvariant ? run.ending.error.change : undefined;

/** Whether a run has failed for no better reason than that it was late. `rerun` runs the scenario once more. */
export async function isOnlyLate(
  run: DisturbedRun,
  rerun: (direct: (world: World) => DisturbedRun) => Promise<DisturbedRun | undefined>,
): Promise<boolean> {
  if (!run.ending || !run.isDisturbed) return false;
  const { error, step, isAmidOwnFault } = run.ending;
  if ([LeftBehind, PluginThrew, NeverSettles, ControllerCrash].some((type) => error instanceof type)) return false;

  const breach = breachOf(run);
  if (breach) {
    // A slow controller is no excuse for a broken `always`. Only the clock is, as when a CronJob has had one more turn.
    const times = [...run.stepTimes.filter((time) => time <= breach.time), breach.time];
    const control = await rerun((world) => new Control(world, run, [], times));
    return (breachOf(control)?.time ?? Infinity) <= breach.time;
  }

  const faults = run.plan.filter(isFault);
  const namesATime = step?.verb === "expect" && TIMESTAMP.test(JSON.stringify(step.value));
  if (isAmidOwnFault || (namesATime && faults.length > 0)) return true;
  // A fault may delay all that a controller does, or next to nothing of it.
  for (const pauses of faults.length > 0 ? [faults, []] : [[]]) {
    const control = await rerun((world) => new Control(world, run, pauses, run.stepTimes));
    if (control?.ending && control.stepTimes.length <= run.stepTimes.length) return true;
  }
  return false;
}
