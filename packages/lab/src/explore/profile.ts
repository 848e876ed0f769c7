import type { Actor, Strategy, Task } from "@orrery/kernel";
import {
  type Director,
  pluginErrorsOf,
  type PluginError,
  SCENARIO_WRITER,
  Selection,
  type Session,
  type Step,
} from "@orrery/scenario";
import type { Change, ChangeType } from "@orrery/store";
import { SETUP_WRITER, type World } from "@orrery/world";
import type { Position } from "./disturbance.ts";
import { leftoversOf } from "./leftovers.ts";
import { keyOfActor } from "./reordering.ts";

/** A step of the undisturbed run. */
export interface Stage {
  readonly position: Position;
  readonly verb: Step["verb"];
  readonly began: number;
  ended: number;
  /** How many objects it wrote to, if it is a write that selects them. */
  readonly selected: number;
  /** Whether it began during a `crash` or `api` fault of the scenario's own. */
  readonly isAmidOwnFault: boolean;
  /** How many tasks each actor ran. */
  readonly tasks: Map<string, { readonly actor: Actor; count: number }>;
}

interface Write {
  readonly type: ChangeType;
  readonly kind: string;
}

/** What one controller did in one instant of one step: a place for a fault to strike. */
export interface Burst {
  readonly stage: Stage;
  readonly time: number;
  readonly cluster: string;
  readonly controller: string;
  readonly writes: Write[];
  /** The kinds whose changes set it going. */
  readonly triggers: Set<string>;
  /** The kinds that anyone changed in that instant. */
  readonly changed: Set<string>;
}

function positionAfter(last: Position | undefined, { number }: Step): Position {
  return last?.step === number ? { step: number, round: (last.round ?? 0) + 1 } : { step: number };
}

/** What a write applies to. Undefined for another step, and for a write that is meant to be refused. */
export function selectionOf(step: Step, { driver }: Session): Selection | undefined {
  if (step.fails || (step.verb !== "patch" && step.verb !== "scale" && step.verb !== "delete")) return undefined;
  return new Selection(step.value, step.source.at(step.verb), step, driver);
}

export const isEvent = ({ resource }: Pick<Change, "resource">): boolean => resource === "events";

/** What changes have in common that play the same part in two runs, where names may differ. */
export const partOf = ({ cluster, writer, type, resource }: Change): string =>
  `${cluster} ${writer} ${type} ${resource}`;

export const siteOf = ({ plugin, part, file, line }: PluginError): string => `${plugin} ${part} ${file}:${line}`;

/** Watches the undisturbed run, to learn where disturbances can land and what is normal. */
export class Profile implements Director, Strategy {
  readonly isDisturbed = false;
  readonly stages: Stage[] = [];
  readonly bursts: Burst[] = [];
  /** The controllers' changes by the part that they play, each with the index of its stage. */
  readonly parts = new Map<string, { readonly change: Change; readonly stage: number }[]>();
  /** What the run leaves behind, and so no disturbance is to blame for. */
  readonly leftovers = new Set<string>();
  /** Where plugins throw even so. */
  readonly throws = new Set<string>();
  /** The longest chain of reactions within one instant. */
  longestChain = 0;
  /** The kind of each change, by its version. */
  readonly #kinds = new Map<number | undefined, string>();
  #instant = { time: NaN, bursts: new Map<string, Burst>(), changed: new Set<string>() };
  #running: Task | undefined;

  constructor(readonly world: World) {
    world.kernel.strategy = this;
    world.store.changes.subscribe((change) => this.#noteChange(change));
  }

  async before(step: Step, session: Session): Promise<Step> {
    const now = this.#endStage();
    const position = positionAfter(this.stages.at(-1)?.position, step);
    const selection = selectionOf(step, session);
    const selected = selection ? Math.min((await selection.objects()).length, selection.target.limit ?? Infinity) : 0;
    const isAmidOwnFault = session.faults.isAnyCounting();
    this.stages.push({ position, verb: step.verb, began: now, ended: now, selected, isAmidOwnFault, tasks: new Map() });
    this.#instant.time = NaN;
    return step;
  }

  async finish(): Promise<void> {
    this.#endStage();
    for (const { identity } of leftoversOf(this.world)) this.leftovers.add(identity);
    for (const error of pluginErrorsOf(this.world)) this.throws.add(siteOf(error));
  }

  noteFailure(): void {}

  noteRetry(): void {}

  choose(take: () => Task | undefined): Task | undefined {
    const task = (this.#running = take());
    const stage = this.stages.at(-1);
    if (!stage || !task?.actor) return task;
    const { actor, cause } = task;
    this.longestChain = Math.max(this.longestChain, cause.depth);
    // A watch's actor is the change itself, which must not end up in a plan.
    const plain = "controller" in actor ? actor : { cluster: actor.cluster, resource: actor.resource };
    const tally = stage.tasks.get(keyOfActor(actor)) ?? { actor: plain, count: 0 };
    stage.tasks.set(keyOfActor(actor), tally);
    tally.count++;
    const trigger = this.#kinds.get(cause.change);
    const burst = this.#burstOf(actor);
    if (trigger) burst?.triggers.add(trigger);
    return task;
  }

  #endStage(): number {
    const stage = this.stages.at(-1);
    if (stage) stage.ended = this.world.now();
    return this.world.now();
  }

  #now() {
    const time = this.world.now();
    if (this.#instant.time !== time) this.#instant = { time, bursts: new Map(), changed: new Set() };
    return this.#instant;
  }

  #burstOf(actor: Actor | undefined): Burst | undefined {
    const stage = this.stages.at(-1);
    if (!stage || !actor || !("controller" in actor)) return undefined;
    const { time, bursts, changed } = this.#now();
    const known = bursts.get(keyOfActor(actor));
    if (known) return known;
    const burst = { stage, time, ...actor, writes: [], triggers: new Set<string>(), changed };
    bursts.set(keyOfActor(actor), burst);
    this.bursts.push(burst);
    return burst;
  }

  #noteChange(change: Change): void {
    if (isEvent(change)) return;
    const { version, cluster, type, resource, object, writer } = change;
    const namesakes = this.world.fleet.find(cluster)?.api.catalog.matching(object.kind) ?? [];
    const kind = namesakes.every((each) => each.resource === resource) ? object.kind : resource;
    this.#kinds.set(version, kind);
    this.#now().changed.add(kind);
    if (writer === SCENARIO_WRITER || writer === SETUP_WRITER) return;
    const alike = this.parts.get(partOf(change)) ?? [];
    alike.push({ change, stage: this.stages.length - 1 });
    this.parts.set(partOf(change), alike);
    this.#burstOf(this.#running?.actor)?.writes.push({ type, kind });
  }
}
