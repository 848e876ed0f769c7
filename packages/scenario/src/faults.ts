import { equal } from "@orrery/model";
import { checkNamesIn, describeFault, type Fault, type Injected, injectFault, type World } from "@orrery/world";
import { StepFailure } from "./errors.ts";
import type { Source } from "./files/source.ts";
import type { StepOf } from "./format/step.ts";

interface Begun {
  readonly fault: Fault;
  /** Where the step confined it to. */
  readonly cluster: string | undefined;
  readonly source: Source;
  readonly injected: Injected;
  isOver: boolean;
}

function confinement({ value: fault, cluster }: StepOf<"fault">, world: World): string | undefined {
  if ("partition" in fault) return undefined;
  // Nodes of several clusters may share a name.
  return "nodeDown" in fault ? (cluster ?? world.cluster().name) : cluster;
}

const inWords = ({ fault, cluster }: Pick<Begun, "fault" | "cluster">): string =>
  `${describeFault(fault)}${cluster ? ` in ${cluster}` : ""}`;

/** The faults of a scenario, from `fault` to `heal`. */
export class Faults {
  readonly #begun: Begun[] = [];

  begin(step: StepOf<"fault">, world: World): void {
    const { value: fault, source } = step;
    const cluster = confinement(step, world);
    const at = source.at("fault");
    if (this.#inForce(fault, cluster).some(({ injected }) => !injected.isSpent()))
      throw new StepFailure(at, "this fault is in force already");
    const injected = at.at(...Object.keys(fault)).blame(() => injectFault(world, fault, cluster));
    this.#begun.push({ fault, cluster, source: at, injected, isOver: false });
  }

  heal({ value, source, cluster }: StepOf<"heal">, world: World): void {
    const ending = this.#inForce(value, cluster);
    if (ending.length === 0 && value !== "all") {
      const at = source.at("heal");
      at.at(...Object.keys(value)).blame(() => checkNamesIn(value, world, cluster));
      const others = this.#inForce("all", undefined).map((each) => `\nbegun and not healed: ${inWords(each)}`);
      const advice = others.length > 0 ? "; write it as it was begun" : "";
      throw new StepFailure(
        at,
        `there is no fault "${inWords({ fault: value, cluster })}" to heal${advice}${others.join("")}`,
      );
    }
    for (const begun of ending) {
      begun.isOver = true;
      begun.injected.end();
    }
  }

  /** Whether one is in force that counts writes or requests, and so strikes elsewhere if their order changes. */
  isAnyCounting(): boolean {
    return this.#begun.some(({ fault, injected }) => ("crash" in fault || "api" in fault) && !injected.isSpent());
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
