import { equal } from "@orrery/model";
import type { World } from "@orrery/world";
import { StepFailure } from "./errors.ts";
import type { Source } from "./files/source.ts";
import type { StepOf, ValueOf } from "./format/step.ts";

type Fault = ValueOf<"fault">;

/** A fault that has been set off in a world. */
interface Injected {
  /** Why it has made no difference so far. Undefined once it has. */
  whyIdle(): string | undefined;
  /** Whether it has ended by itself. */
  isSpent?(): boolean;
  end(): void;
}

function partition(member: string, { fleet }: World, source: Source): Injected {
  const hub = source.blame(() => fleet.get(member)).spec.memberOf;
  if (hub === undefined) throw source.error(`a partition cuts a member off from its hub, and "${member}" is no member`);
  const cut = fleet.links.cut(hub, member);
  return {
    whyIdle: () => (cut.isNoticed ? undefined : `no controller of ${hub} tried to reach ${member} while it lasted`),
    end: () => fleet.links.heal(member),
  };
}

function crash(
  given: NonNullable<Fault["crash"]>,
  cluster: string | undefined,
  world: World,
  source: Source,
): Injected {
  const { controller: name, afterWrites = 0, down = 0 } = given;
  const controller = source.at("controller").blame(() => world.controller(name));
  const outage = world.supervisor.crash({ controller, cluster, afterWrites, down });
  const wasRunning = outage.state === "down";
  return {
    whyIdle() {
      if (afterWrites === 0) return wasRunning ? undefined : `${name} was not running`;
      const made = afterWrites - outage.writesLeft;
      return made < afterWrites
        ? `${name} made ${made} of the ${afterWrites} writes that it was to die after`
        : undefined;
    },
    isSpent: () => outage.state === "over",
    end: () => outage.end(),
  };
}

const inject = ({ value: fault, cluster }: StepOf<"fault">, world: World, source: Source): Injected =>
  fault.crash
    ? crash(fault.crash, cluster, world, source.at("crash"))
    : partition(fault.partition ?? "", world, source.at("partition"));

interface Begun {
  readonly fault: Fault;
  /** Where the step confined a crash to. */
  readonly cluster: string | undefined;
  readonly source: Source;
  readonly injected: Injected;
  isOver: boolean;
}

/** The faults of a scenario, from `fault` to `heal`. */
export class Faults {
  readonly #begun: Begun[] = [];

  begin(step: StepOf<"fault">, world: World): void {
    const { value: fault, source } = step;
    const cluster = fault.crash && step.cluster;
    const at = source.at("fault");
    if (this.#inForce(fault, cluster).some(({ injected }) => !injected.isSpent?.()))
      throw new StepFailure(at, "this fault is in force already");
    this.#begun.push({ fault, cluster, source: at, injected: inject(step, world, at), isOver: false });
  }

  heal({ value, source, cluster }: StepOf<"heal">): void {
    const ending = this.#inForce(value, cluster);
    if (ending.length === 0 && value !== "all")
      throw new StepFailure(source.at("heal"), `there is no fault ${JSON.stringify(value)} to heal`);
    for (const begun of ending) {
      begun.isOver = true;
      begun.injected.end();
    }
  }

  /** At the end of the scenario. */
  throwIfIdle(): void {
    for (const { source, injected } of this.#begun) {
      const why = injected.whyIdle();
      if (why) throw new StepFailure(source, `this fault never took effect: ${why}`);
    }
  }

  #inForce(wanted: Fault | "all", where: string | undefined): Begun[] {
    const isWanted = ({ fault, cluster }: Begun) => equal(fault, wanted) && (!where || !cluster || where === cluster);
    return this.#begun.filter((begun) => !begun.isOver && (wanted === "all" || isWanted(begun)));
  }
}
