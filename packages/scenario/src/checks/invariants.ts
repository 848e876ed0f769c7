import { describeObject, formatTime, keyOfObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import { CelCondition, celConditionOf } from "../cel/condition.ts";
import { BrokenInvariant, StepFailure } from "../errors.ts";
import type { Source } from "../files/source.ts";
import { itemsOf, type ObjectCheck, type StepOf, type WorldCheck } from "../format/step.ts";
import type { Session } from "../session.ts";
import { awaitedCluster } from "./awaited-clusters.ts";
import { evidenceNow } from "./evidence.ts";
import { Follower } from "./follower.ts";
import { Assertion, type Miss } from "./object-check.ts";
import { Selection } from "./selection.ts";

/** The `always` checks of a scenario. They look at the store itself after each write, before any controller can. */
export class Invariants {
  #broken: Error | undefined;
  /** Those with a `match` or a `cel` that has yet to meet an object. */
  readonly #untried = new Set<Assertion>();
  /** Those that name a cluster which is yet to come, each with that name. */
  readonly #waiting = new Map<Source, string>();
  /** A name problem may come with no change, so these are also tried after each step. */
  readonly #problemChecks: (() => void)[] = [];
  readonly #subscriptions: { unsubscribe(): void }[] = [];

  constructor(readonly session: Session) {}

  add(step: StepOf<"always">): void {
    const { world, problems } = this.session;
    for (const [check, source] of itemsOf(step.value, step.source.at("always"))) {
      if (!("problem" in check)) {
        this.#followWhenThere(check, source, step);
        continue;
      }
      const judge = (change?: Change) => this.#note(problems.judge(check, source), source, change);
      judge();
      this.#problemChecks.push(judge);
      this.#subscriptions.push(world.store.changes.subscribe(judge));
    }
  }

  throwIfBroken(): void {
    for (const judge of this.#problemChecks) judge();
    if (this.#broken) throw this.#broken;
  }

  /** At the end of the scenario. */
  throwIfUntried(): void {
    const [waiting] = this.#waiting;
    if (waiting) {
      const [source, cluster] = waiting;
      throw new StepFailure(source, `this always was never tried: no Cluster has become the cluster "${cluster}"`);
    }
    const [untried] = this.#untried;
    if (untried)
      throw new StepFailure(
        untried.source,
        `this always never met a ${String(untried.selection)}, so its ${untried.check.match ? "match" : "cel"} was never tried`,
      );
  }

  /** The world may live on after the scenario. */
  stop(): void {
    for (const subscription of this.#subscriptions) subscription.unsubscribe();
  }

  #followWhenThere(check: ObjectCheck | WorldCheck, source: Source, step: StepOf<"always">): void {
    const begin = () => {
      const awaited = awaitedCluster(check, source, step, this.session);
      if (awaited !== undefined) return void this.#waiting.set(source, awaited);
      this.#waiting.delete(source);
      if ("kind" in check) this.#follow(check, source, step);
      else this.#followWorld(check, source, step);
    };
    begin();
    if (!this.#waiting.has(source)) return;
    const retry = (cluster: string) => this.#waiting.get(source) === cluster && this.#keepingErrors(begin);
    this.#subscriptions.push(this.session.world.fleet.links.changes.subscribe(retry));
  }

  #follow(check: ObjectCheck, source: Source, step: StepOf<"always">): void {
    const { world, driver, blindSpots } = this.session;
    const selection = new Selection(check, source, step, driver);
    const assertion = new Assertion(check, selection, source);
    const follower = new Follower(assertion, world);
    const condition = celConditionOf(check, source, step, this.session);
    const { selected } = follower;
    if (check.changes) follower.catchUp();
    else {
      const existing = world.cluster(selection.cluster.name).api.list(selection.kind);
      for (const object of existing) if (selection.includes(object)) selected.set(keyOfObject(object), object);
    }
    if ((check.match || condition) && selected.size === 0) this.#untried.add(assertion);
    blindSpots.note(assertion, world);
    if (selected.size === 0) blindSpots.noteEmptyAlways(assertion);
    this.#note(
      assertion.judge([...selected.values()]) ?? condition?.judgeEach(selected.values()),
      source,
      undefined,
      selection,
    );

    this.#afterEachChange((change) => {
      // What `objects(...)` lists is news to every selected object. Any other change is news only to its own.
      const concernsAll = condition?.listings.outdate(change);
      const isOfKind = follower.concerns(change);
      if (!isOfKind && !concernsAll) return;
      const object = isOfKind ? follower.observe(change) : undefined;
      const changed = object ? [object] : [];
      if (object) {
        this.#untried.delete(assertion);
        blindSpots.noteMet(assertion);
      }
      const miss =
        assertion.judgeSet(selected.size, () => [...selected.values()]) ??
        assertion.judgeEach(changed) ??
        condition?.judgeEach(concernsAll ? selected.values() : changed);
      this.#note(miss, source, change, selection);
    });
  }

  #followWorld(check: WorldCheck, source: Source, step: StepOf<"always">): void {
    const condition = new CelCondition(check, source, step, this.session);
    this.#note(condition.judge(), source);
    this.#afterEachChange((change) => {
      if (condition.listings.outdate(change)) this.#note(condition.judge(), source, change);
    });
  }

  #afterEachChange(judge: (change: Change) => void): void {
    const { changes } = this.session.world.store;
    this.#subscriptions.push(changes.subscribe((change) => this.#keepingErrors(() => judge(change))));
  }

  /** An error is kept for the end of the step: it is the scenario's, not that of whoever made the change. */
  #keepingErrors(judge: () => void): void {
    try {
      if (!this.#broken) judge();
    } catch (error) {
      this.#broken = error as Error;
    }
  }

  #note(miss: Miss | undefined, source: Source, change?: Change, selection?: Selection): void {
    if (!miss || this.#broken) return;
    const { world } = this.session;
    const when = change ? ` after the ${change.type} of ${describeObject(change.object)} by ${change.writer}` : "";
    const evidence = {
      ...(selection && evidenceNow(miss, selection, world)),
      values: miss.values?.(),
      time: formatTime(world.now()),
    };
    this.#broken = new BrokenInvariant(change, source, `always is broken${when}: ${miss.message}`, evidence);
    this.session.marks.failure(this.#broken, this.session.step);
  }
}
