import { type Act, actOf, History } from "@orrery/history";
import { counted, describeObject, groupBy } from "@orrery/model";
import { BrokenInvariant, type Failure, SCENARIO_WRITER } from "@orrery/scenario";
import type { Change } from "@orrery/store";
import { controllerOfFault } from "@orrery/world";
import { LeftBehind } from "./built-in-checks.ts";
import { describeDisturbance, type Disturbance, isFault, type TimedFault } from "./disturbance.ts";
import type { DisturbedRun, Witness } from "./disturbed-run.ts";
import { isEvent, partOf } from "./profile.ts";

const MOST_DEEDS = 7;
const MOST_OMISSIONS = 2;
const MOST_STALE_VIEWS = 2;

/** A sentence, and the version of the change that it tells of or that came before it. */
interface Line {
  readonly version: number;
  readonly text: string;
}

/** Changes that are told in one sentence. */
type Deed = [Change, ...Change[]];

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** To a user, an object is deleted by whoever asks for that, even if a finalizer keeps it a while. */
const VERBS: Record<Act, string> = {
  create: "creates",
  update: "updates",
  delete: "deletes",
  beginDeletion: "deletes",
  endDeletion: "lets go of",
};

const verbOf = (change: Change): string => VERBS[actOf(change)];

function controllerStruckBy(disturbance: Disturbance): string | undefined {
  if (isFault(disturbance)) return controllerOfFault(disturbance.fault);
  return "controller" in disturbance.hold ? disturbance.hold.controller : undefined;
}

function endOf({ fault }: TimedFault): string | undefined {
  if ("crash" in fault) return `the controller ${fault.crash.controller} is running again, with nothing remembered`;
  if ("lag" in fault) return `the cache of ${fault.lag.controller} has caught up`;
  return "partition" in fault ? `the cluster ${fault.partition} can be reached again` : undefined;
}

/** Follows a run, and tells how it came to fail. */
export class Story implements Witness {
  readonly #changes: Change[] = [];
  readonly #disturbances: Line[] = [];
  #told: string[] = [];
  #isBrokenByChange = false;

  constructor(readonly run: DisturbedRun) {
    run.witness = this;
    run.world.store.changes.subscribe((change) => isEvent(change) || this.#changes.push(change));
  }

  get namesCluster(): boolean {
    return this.run.profile.world.clusters.length > 1;
  }

  begins(disturbance: Disturbance, version?: number): void {
    this.#note(describeDisturbance(disturbance, this), version);
  }

  ends(fault: TimedFault): void {
    this.#note(endOf(fault));
  }

  fails(error: unknown): void {
    const end = (error instanceof BrokenInvariant ? error.change?.version : undefined) ?? Infinity;
    const history = new History(this.run.world.store.log);
    const changes = this.#changes.filter(({ version }) => version <= end);
    const deeds = this.#tellingDeeds(changes).map((deed) => ({
      version: deed[0].version,
      text: this.#describe(deed, history),
    }));
    const lines = [...this.#disturbances.filter(({ version }) => version < end), ...deeds];
    this.#isBrokenByChange = end < Infinity;
    this.#told = [
      ...lines.toSorted((a, b) => a.version - b.version).map(({ text }) => text),
      ...(this.#isBrokenByChange ? [] : this.#omissions(changes)),
    ];
  }

  tell({ step, message }: Failure): string[] {
    const [miss, waited] = message.split(/ after waiting (?=\w+$)/);
    const ofStep = `step ${step} ${waited ? `waits ${waited} in vain` : "fails"}:`;
    const opening = this.#isBrokenByChange ? "the check" : step === undefined ? "in the end," : ofStep;
    return [...this.#told, sentence(`${opening} ${miss}`)];
  }

  #note(text: string | undefined, before = this.run.world.store.version + 1): void {
    if (text) this.#disturbances.push({ version: before - 0.5, text: sentence(text) });
  }

  /** What tells most comes first: the change that broke a check, then what the undisturbed run never did, and so on. */
  #tellingDeeds(changes: readonly Change[]): Deed[] {
    const { plan, profile, ending } = this.run;
    const start = this.#disturbances[0]?.version ?? Infinity;
    const struck = new Set(plan.map(controllerStruckBy));
    const error = ending?.error;
    const surplus = new Set(
      [...groupBy(changes, partOf)].flatMap(([part, alike]) => alike.slice(profile.parts.get(part)?.length ?? 0)),
    );
    const surplusParts = new Set([...surplus].filter(({ type }) => type !== "update").map(partOf));
    const lastStep = changes.findLast(({ version, writer }) => version < start && writer === SCENARIO_WRITER);
    const hasOwnStep = changes.find(({ version }) => version > start)?.writer === SCENARIO_WRITER;

    function weigh(change: Change): number {
      const { version, writer, object, stale } = change;
      if (error instanceof BrokenInvariant && version === error.change?.version) return 9;
      if (writer === SCENARIO_WRITER) return version > start || (change === lastStep && !hasOwnStep) ? 5 : 0;
      const isStruck = struck.has(writer);
      const isBirthOrDeath = actOf(change) !== "update";
      if (version < start) return surplusParts.has(partOf(change)) && isBirthOrDeath ? 1 : 0;
      if (error instanceof LeftBehind && object.metadata.uid === error.leftover.object.metadata.uid) return 4;
      if (!isStruck && !stale?.length) return surplusParts.has(partOf(change)) ? 1 : 0;
      return (isStruck ? 2 : 0) + (isBirthOrDeath ? 2 : 0) + (surplus.has(change) ? 1 : 0);
    }

    const deeds = this.#gather(changes.filter((change) => weigh(change) > 0));
    const weights = new Map(deeds.map((deed) => [deed, deed.reduce((most, each) => Math.max(most, weigh(each)), 0)]));
    // Many steps in a row would crowd out what the controllers did.
    const steps = deeds.filter(([{ writer }]) => writer === SCENARIO_WRITER);
    for (const deed of steps.slice(1, -1)) weights.set(deed, 1);
    return deeds.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0)).slice(0, MOST_DEEDS);
  }

  /** A writer's like changes are one deed, until it does something else or a disturbance comes between. */
  #gather(changes: readonly Change[]): Deed[] {
    const deeds: Deed[] = [];
    const latest = new Map<string, { readonly deed: Deed; readonly likeness: string }>();
    for (const change of changes) {
      const era = this.#disturbances.filter(({ version }) => version < change.version).length;
      const likeness = `${partOf(change)} ${verbOf(change)} ${change.reason} ${change.time} ${Boolean(change.stale?.length)} ${era}`;
      const last = latest.get(change.writer);
      const deed: Deed = [change];
      if (last?.likeness === likeness) last.deed.push(change);
      else if (deeds.push(deed)) latest.set(change.writer, { deed, likeness });
    }
    return deeds;
  }

  #objectsOf(deed: Deed): string {
    const [{ object, cluster }] = deed;
    const count = new Set(deed.map(({ key }) => key)).size;
    return (
      (count === 1 ? describeObject(object) : counted(count, object.kind)) + (this.namesCluster ? ` in ${cluster}` : "")
    );
  }

  #describe(deed: Deed, history: History): string {
    const [first] = deed;
    const what = `${verbOf(first)} ${this.#objectsOf(deed)}`;
    if (first.writer === SCENARIO_WRITER) return sentence(`${first.reason.split(":")[0]} ${what}`);
    const stale = (history.tell(first).stale ?? []).slice(0, MOST_STALE_VIEWS).map(({ text }) => `; ${text}`);
    return sentence(`the controller ${first.writer} ${what} (${first.reason})${stale.join("")}`);
  }

  /** What a controller that was struck does in the undisturbed run, and has not done here. */
  #omissions(changes: readonly Change[]): string[] {
    const { plan, profile, stepTimes } = this.run;
    const struck = new Set(plan.map(controllerStruckBy));
    const done = groupBy(changes, partOf);
    return [...profile.parts]
      .flatMap(([part, usual]) => usual.slice(done.get(part)?.length ?? 0).slice(0, 1))
      .filter(({ change, stage }) => struck.has(change.writer) && stage < stepTimes.length)
      .map(({ change }) => change)
      .toSorted((a, b) => Number(a.type === "update") - Number(b.type === "update"))
      .slice(0, MOST_OMISSIONS)
      .map((change) => {
        const what = `${verbOf(change)} ${this.#objectsOf([change])} (${change.reason})`;
        return sentence(`undisturbed, ${change.writer} also ${what}; here it never does`);
      });
  }
}
