import { InputError, MINUTE } from "@orrery/model";
import { type Director, type Session, type Step } from "@orrery/scenario";
import { injectFault, type World } from "@orrery/world";
import { checkAtRest } from "./built-in-checks.ts";
import { type Disturbance, isAt, isFault, type Plan, type TimedFault } from "./disturbance.ts";
import { hashHistory } from "./history-hash.ts";
import { lenient, PATIENCE } from "./lenient-steps.ts";
import { type Profile, selectionOf, type Stage } from "./profile.ts";
import { Reordering } from "./reordering.ts";

/** How long after the last fault a look at the world waits for retries. Some work fails for ever. */
const RETRY_GRACE = MINUTE;

/** How many reactions, beyond what the scenario has need of, show that controllers undo each other's work. */
const FIGHT_LENGTH = 50;

export interface Witness {
  /** A watch is held back from the change of a version on. */
  begins(disturbance: Disturbance, version?: number): void;
  ends(fault: TimedFault): void;
  /** The world is still open. */
  fails(error: unknown): void;
}

/** A step that looks at the world, or keeps it from reacting, needs it to have recovered. */
const needsRecovery = ({ verb, fails, settle }: Step): boolean =>
  ["expect", "always", "remember", "fault"].includes(verb) || fails !== undefined || settle === false;

/** Leads one run through its plan, and has the scenario's steps wait for the world to recover. */
export class DisturbedRun implements Director {
  isDisturbed = false;
  readonly history: () => string;
  /** When each step began, after any wait for recovery. */
  readonly stepTimes: number[] = [];
  witness: Witness | undefined;
  /** What ended the run, if it did not reach its end. */
  ending: { readonly error: unknown; readonly step?: Step; readonly isAmidOwnFault: boolean } | undefined;
  protected readonly reordering: Reordering;
  readonly #effects = new Map<Disturbance, () => boolean>();
  /** When the last fault ends. Undefined if nothing has struck since the world recovered. */
  #healedAt: number | undefined;
  /** What ends each fault that has begun. */
  readonly #inForce = new Set<() => void>();
  #isSettled = true;

  constructor(
    readonly world: World,
    readonly plan: Plan,
    readonly profile: Profile,
  ) {
    this.history = hashHistory(world.store);
    world.kernel.strategy = this.reordering = new Reordering(world.kernel);
    // A fault can keep controllers at odds for as long as it lasts. Their writes take no time here, so it would never end.
    const longestChain = 2 * profile.longestChain + FIGHT_LENGTH;
    world.store.changes.subscribe(() => {
      if (world.kernel.cause.depth > longestChain) for (const heal of this.#inForce) world.kernel.enqueue(heal);
    });
  }

  /** The disturbances that have made no difference. */
  get idle(): Disturbance[] {
    return this.plan.filter((disturbance) => !this.#effects.get(disturbance)?.());
  }

  async before(step: Step, session: Session): Promise<Step | undefined> {
    const stage = this.profile.stages[this.stepTimes.length];
    // After `settle: false`, a step is about the world as it is before anyone has reacted.
    const mayWait = this.#isSettled;
    this.#isSettled = step.settle !== false;
    if (this.isDisturbed && mayWait) await this.waitFor(step, session);
    this.stepTimes.push(this.world.now());
    if (!stage) return step;
    for (const disturbance of this.plan) if (isAt(disturbance, stage.position)) this.#begin(disturbance, stage);
    return this.isDisturbed ? lenient(step, Math.max(stage.ended, this.world.now()), mayWait) : step;
  }

  async finish(session: Session): Promise<void> {
    if (!this.isDisturbed) return;
    this.#recover();
    await checkAtRest(session, this.profile);
  }

  noteFailure(error: unknown, session: Session): void {
    // Such a fault may have run out while the step waited for the world to recover.
    const stage = this.profile.stages[this.stepTimes.length - 1];
    const isAmidOwnFault = session.faults.isAnyCounting() || stage?.isAmidOwnFault === true;
    this.ending = { error, step: session.step, isAmidOwnFault };
    this.witness?.fails(error);
  }

  protected async waitFor(step: Step, session: Session): Promise<void> {
    if (needsRecovery(step)) this.#recover();
    const selection = selectionOf(step, session);
    // A write to some of the objects that it is meant for would be another step.
    const wanted = this.profile.stages[this.stepTimes.length]?.selected ?? 1;
    if (!selection || (await selection.objects()).length >= wanted) return;
    this.#recover();
    await session.driver.waitUntil(this.world.now() + PATIENCE, async () => (await selection.objects()).length > 0);
  }

  /** Sets a fault off, and returns what ends it. */
  protected strike(timed: TimedFault): () => void {
    const injected = injectFault(this.world, timed.fault, timed.cluster);
    this.#effects.set(timed, () => injected.whyIdle() === undefined);
    return () => injected.end();
  }

  #begin(disturbance: Disturbance, stage: Stage): void {
    const { kernel } = this.world;
    this.isDisturbed = true;
    if (!isFault(disturbance)) {
      return this.reordering.arm(disturbance, ({ cause }) => {
        this.#effects.set(disturbance, () => true);
        this.#healedAt = Math.max(this.#healedAt ?? 0, kernel.now());
        this.witness?.begins(disturbance, "resource" in disturbance.hold ? cause.change : undefined);
      });
    }
    const time = Math.max(kernel.now(), stage.began + (disturbance.after ?? 0));
    this.#healedAt = Math.max(this.#healedAt ?? 0, time + disturbance.lasts);
    const strike = () => this.#tryToStrike(disturbance);
    if (time > kernel.now()) kernel.at(time, strike);
    // The step itself may define the kind that the fault names. Then it begins before anyone has reacted.
    else if (!strike()) kernel.deliver(strike, kernel.cause);
  }

  /** A fault stays idle if the world lacks a kind or a cluster that it names: another fault may have made that late. */
  #tryToStrike(timed: TimedFault): boolean {
    const { kernel } = this.world;
    try {
      const end = this.strike(timed);
      this.witness?.begins(timed);
      const heal = () => {
        if (!this.#inForce.delete(heal)) return;
        this.witness?.ends(timed);
        end();
      };
      this.#inForce.add(heal);
      kernel.at(kernel.now() + timed.lasts, heal);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Lets the faults end, and the work that failed because of them be tried again. */
  #recover(): void {
    const { world, reordering } = this;
    if (this.#healedAt === undefined) return;
    const limit = this.#healedAt + RETRY_GRACE;
    world.advanceTo(Math.max(this.#healedAt, world.now()));
    while (reordering.lastRetry > world.now() && reordering.lastRetry <= limit) world.advanceTo(reordering.lastRetry);
    this.#healedAt = undefined;
  }
}
