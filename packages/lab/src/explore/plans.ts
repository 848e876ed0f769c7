import { equal, groupBy, SECOND } from "@orrery/model";
import { type Fault, World } from "@orrery/world";
import { Dice } from "./dice.ts";
import { type FaultType, type Hold, type Plan, type TimedFault, UNTIL_QUIET } from "./disturbance.ts";
import { plainFaults } from "./plain-faults.ts";
import type { Burst, Profile, Stage } from "./profile.ts";

/** Mostly short: the less time a fault takes, the more of a scenario's checks can still be judged. */
const DURATIONS = [1, 1, 1, 2, 5, 15].map((seconds) => seconds * SECOND);
const HOLD_LENGTHS = [1, 2, 4, 8, 20, UNTIL_QUIET, UNTIL_QUIET, UNTIL_QUIET];
const WRITING_STEPS: readonly Stage["verb"][] = ["apply", "create", "patch", "scale", "delete"];

/** Of the first runs, three in four try the plain faults one by one: most bugs need only one, and chance would repeat itself. */
const ROUND = 4;
const MOST_PLAIN_FAULTS = 300;

/** The strategies of all other runs, which take turns. Each says how many faults and holds a plan has at most. */
const STRATEGIES = [
  { faults: 0, holds: 2 },
  { faults: 3, holds: 0 },
  { faults: 1, holds: 0 },
  { faults: 0, holds: 10 },
  { faults: 1, holds: 3 },
  { faults: 1, holds: 0 },
  { faults: 4, holds: 2 },
];

const grouped = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] => [...groupBy(items, keyOf).values()];

function shippedControllers(): Set<string> {
  const bare = new World({ clusters: {} });
  bare.close();
  return new Set(bare.controllers.map(({ name }) => name));
}

/** Makes the plan of each run from the seed, the run's number and what the undisturbed run did. */
export class Planner {
  /** By controller, then by step. So one that writes once is aimed at as often as one that writes all the time. */
  readonly #targets: Burst[][][];
  readonly #usersTargets: Burst[][][];
  /** Each actor of each step, by actor. */
  readonly #actors;
  readonly #plain: TimedFault[];

  constructor(
    readonly profile: Profile,
    readonly types: readonly FaultType[],
  ) {
    const shipped = shippedControllers();
    const isUsers = ({ controller }: Burst) => !shipped.has(controller);
    const targetsAmong = (bursts: readonly Burst[]) =>
      grouped(bursts, ({ controller }) => controller).map((own) => grouped(own, ({ stage }) => stage));
    const writing = profile.bursts.filter(({ writes }) => writes.length > 0);
    this.#targets = targetsAmong(writing);
    this.#usersTargets = targetsAmong(profile.bursts.filter(isUsers));
    const aimedAt = writing.some(isUsers) ? writing.filter(isUsers) : writing;
    const dice = new Dice(profile.world.seed, "plain faults");
    const plain = dice.shuffled(aimedAt).slice(0, MOST_PLAIN_FAULTS).flatMap(plainFaults);
    this.#plain = dice
      .shuffled(plain.filter(({ fault }) => types.some((type) => type in fault)))
      .slice(0, MOST_PLAIN_FAULTS);
    const actors = profile.stages.flatMap(({ position, tasks }) =>
      [...tasks].map(([key, tally]) => ({ position, key, ...tally })),
    );
    this.#actors = grouped(
      actors.filter(({ actor }) => "controller" in actor || actor.resource !== "events"),
      ({ key }) => key,
    );
  }

  /** Whether the chosen faults leave nothing to do but reorder. */
  get lacksPartitions(): boolean {
    const { clusters } = this.profile.world;
    return equal(this.types, ["partition"]) && clusters.every(({ name }) => this.#membersOf(name).length === 0);
  }

  plan(run: number): Plan {
    const plainSoFar = Math.min(run - Math.floor(run / ROUND), this.#plain.length);
    const plain = this.#plain[plainSoFar];
    return plain && (run + 1) % ROUND !== 0 ? [plain] : this.#byChance(run - plainSoFar);
  }

  #byChance(turn: number): Plan {
    const dice = new Dice(this.profile.world.seed, `plan ${turn}`);
    const { faults: mostFaults = 0, holds: mostHolds = 0 } = STRATEGIES[turn % STRATEGIES.length] ?? {};
    if (this.#actors.length === 0) return [];
    const faults = this.#faults(mostFaults, dice);
    const holds = dice.several(faults.length > 0 ? mostHolds : mostHolds + 2 * mostFaults, () => this.#hold(dice));
    return [...faults, ...holds].toSorted((a, b) => a.step - b.step || (a.round ?? 0) - (b.round ?? 0));
  }

  #hold(dice: Dice): Hold {
    const { position, actor, count } = dice.pick(dice.pick(this.#actors));
    return { ...position, hold: actor, from: 1 + dice.early(count), tasks: dice.pick(HOLD_LENGTHS) };
  }

  #faults(most: number, dice: Dice): TimedFault[] {
    if (this.#targets.length === 0) return [];
    // Faults that need one another tend to strike the same controller at the same time.
    const focus = this.#burst(dice);
    const faults = dice.several(most, () => this.#fault(dice.chance(0.6) ? focus : this.#burst(dice), dice)).flat();
    return grouped(faults, ({ fault }) => JSON.stringify(fault)).flatMap((alike) => alike.slice(0, 1));
  }

  #burst(dice: Dice): Burst {
    const targets = this.#usersTargets.length > 0 && dice.chance(0.8) ? this.#usersTargets : this.#targets;
    const inStep = dice.pick(dice.pick(targets));
    return inStep[dice.early(inStep.length)] as Burst;
  }

  #fault(burst: Burst, dice: Dice): TimedFault[] {
    const members = this.#membersOf(burst.cluster);
    const { writes, changed } = burst;
    const isApt = { lag: changed.size > 0, crash: true, api: writes.length > 0, partition: members.length > 0 };
    const types = this.types.filter((type) => isApt[type]);
    if (types.length === 0) return [];
    const duration = dice.pick(DURATIONS);
    const start = this.#startOf(burst, dice);
    const { cluster } = burst;
    switch (dice.pick(types)) {
      case "lag":
        return [{ ...start, cluster, fault: lag(burst, duration, dice), lasts: duration * dice.pick([1, 2, 3]) }];
      case "crash":
        // A stale list is a crash and a lag in one, and takes a second to catch up.
        return this.types.includes("lag") && dice.chance(0.15)
          ? [
              {
                ...start,
                cluster,
                fault: { crash: { ...crash(burst, duration, dice), stale: true } },
                lasts: duration + SECOND,
              },
            ]
          : [{ ...start, cluster, fault: { crash: crash(burst, duration, dice) }, lasts: duration }];
      case "api":
        return [{ ...start, cluster, fault: apiError(burst, dice), lasts: SECOND }];
      case "partition":
        return [{ ...start, fault: { partition: dice.pick(members) }, lasts: duration }];
    }
  }

  /** No time passes between two writing steps, so a fault that begins with the first spans both. */
  #startOf({ stage, time }: Burst, dice: Dice): Pick<TimedFault, "step" | "round" | "after"> {
    if (time > stage.began) return { ...stage.position, after: time - stage.began };
    const { stages } = this.profile;
    const previous = stages[stages.indexOf(stage) - 1];
    return previous && WRITING_STEPS.includes(previous.verb) && dice.chance(0.25) ? previous.position : stage.position;
  }

  /** None in a scenario with faults of its own, which may be partitions that ours would heal. */
  #membersOf(hub: string): string[] {
    const { world, stages } = this.profile;
    const members = world.clusters.filter(({ spec }) => spec.memberOf === hub).map(({ name }) => name);
    return members.length > 0 && stages.some(({ verb }) => verb === "fault") ? [] : members;
  }
}

function lag({ controller, writes, triggers, changed }: Burst, by: number, dice: Dice): Fault {
  const written = [...new Set(writes.map(({ kind }) => kind))];
  // A controller may also read what it neither writes nor is woken by.
  const pools = [written, written, [...triggers], [...changed]].filter((pool) => pool.length > 0);
  return { lag: { controller, kind: dice.pick(dice.pick(pools)), by } };
}

function crash({ controller, writes }: Burst, down: number, dice: Dice) {
  return { controller, afterWrites: dice.chance(0.15) ? 0 : dice.early(writes.length + 1), down };
}

function apiError({ controller, writes }: Burst, dice: Dice): Fault {
  const creates = writes.filter(({ type }) => type === "create");
  const isCreate = creates.length > 0 && dice.chance(0.6);
  const alike = dice.pick(grouped(isCreate ? creates : writes, ({ kind }) => kind));
  const { kind } = dice.pick(alike);
  const request = { controller, ...(isCreate && { verb: "create" as const }), kind, after: dice.early(alike.length) };
  if (dice.chance(isCreate ? 0.7 : 0.3)) return { api: { ...request, error: "Timeout", times: 1, committed: true } };
  const mayConflict = alike.every(({ type }) => type === "update");
  const error = mayConflict && dice.chance(0.4) ? "Conflict" : "InternalError";
  return { api: { ...request, error, times: dice.pick([1, 1, 3]) } };
}
