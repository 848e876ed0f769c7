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

const inject = (fault: Fault, world: World, source: Source): Injected =>
  partition(fault.partition, world, source.at("partition"));

/** The faults of a scenario, from `fault` to `heal`. */
export class Faults {
  readonly #begun: { readonly fault: Fault; readonly source: Source; readonly injected: Injected; isOver: boolean }[] =
    [];

  begin({ value: fault, source }: StepOf<"fault">, world: World): void {
    const at = source.at("fault");
    if (this.#inForce(fault).length > 0) throw new StepFailure(at, "this fault is in force already");
    this.#begun.push({ fault, source: at, injected: inject(fault, world, at), isOver: false });
  }

  heal({ value, source }: StepOf<"heal">): void {
    const ending = this.#inForce(value);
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

  #inForce(wanted: Fault | "all") {
    return this.#begun.filter(({ fault, isOver }) => !isOver && (wanted === "all" || equal(fault, wanted)));
  }
}
