// Why a scenario can run only in the simulator. Each answer is the reason that a report gives for skipping it.
import { DAY } from "@orrery/model";
import type { WorldOptions } from "@orrery/world";
import { worldDriver } from "../drivers/world-driver.ts";
import type { Scenario } from "../format/scenario.ts";
import type { Step, Verb } from "../format/step.ts";
import { listed } from "../format/values.ts";
import { worldOf } from "../scenario-world.ts";
import { Session } from "../session.ts";
import { QUIET_TIME } from "./real-driver.ts";

const KEYS = {
  pods: "says how simulated containers behave",
  naming: "chooses the simulator's naming schemes",
  settings: "changes the simulator's controllers",
  disable: "stops the simulator's controllers",
} satisfies Partial<Record<keyof WorldOptions, string>>;

const VERBS: Partial<Record<Verb, string>> = {
  advance: "moves the simulator's clock",
  naming: KEYS.naming,
  migrate: "runs the simulator's migration controller",
  always: "looks at the simulator's store after every single change",
  snapshot: "holds names that follow from the simulator's seed",
  fault: "breaks a part of the simulator",
  heal: "mends a part of the simulator",
};

function needOfStep(step: Step): string | undefined {
  if (VERBS[step.verb]) return `\`${step.verb}\` ${VERBS[step.verb]}`;
  if (step.settle === false) return "`settle: false` holds the simulator's controllers back";
  for (const check of step.verb === "expect" ? listed(step.value) : []) {
    if ("problem" in check) return "`problem` asks the simulator's register of names";
    if ("changes" in check) return "`changes` reads the simulator's change log";
  }
  return undefined;
}

/** What a scenario asks for in so many words. */
export function statedNeed(scenario: Scenario): string | undefined {
  if (scenario.pluginFiles.length > 0) return "`plugins` run only in the simulator";
  for (const [key, need] of Object.entries(KEYS))
    if (Object.keys(scenario.world[key as keyof typeof KEYS] ?? {}).length > 0) return `\`${key}\` ${need}`;
  if (Object.values(scenario.world.clusters ?? {}).some(({ hub }) => hub))
    return "`hub` runs the simulator's propagation controllers";
  for (const step of scenario.steps()) {
    const need = needOfStep(step);
    if (need) return `step ${step.number}: ${need}`;
  }
  return undefined;
}

async function passesWith(scenario: Scenario, changed: WorldOptions, stepTime = 0): Promise<boolean> {
  const world = worldOf({ ...scenario, world: { ...scenario.world, ...changed } }, {});
  const driver = { ...worldDriver(world), settle: async () => void world.advanceTo(world.now() + stepTime) };
  try {
    await new Session(scenario, {}, driver, world.warnings, world).run();
    return true;
  } catch {
    return false;
  } finally {
    world.close();
  }
}

/**
 * What it takes for granted. A rehearsal in the simulator finds that out in milliseconds: a scenario needs whatever it
 * passes with and fails without. One that fails there anyway is run, to see who is right.
 */
export async function tacitNeed(scenario: Scenario, withoutNodes: readonly string[]): Promise<string | undefined> {
  if (!(await passesWith(scenario, {}))) return undefined;
  const { seed = 1, start, clusters = { main: {} } } = scenario.world;
  // Far from any time that a scenario is likely to spell out, and the same on every run.
  const otherStart = (start ?? 0) + 10_000 * DAY;
  if (!(await passesWith(scenario, { seed: seed ^ 0x5eed, start: otherStart })))
    return "it counts on a uid, a random name or a time that only the simulator's seed and clock give";
  const emptied = { ...clusters, ...Object.fromEntries(withoutNodes.map((name) => [name, { nodes: 0 }])) };
  if (withoutNodes.length > 0 && !(await passesWith(scenario, { clusters: emptied })))
    return "it needs nodes, and the cluster has none";
  if (!(await passesWith(scenario, { clusters: emptied }, QUIET_TIME)))
    return "it counts on time standing still between its steps";
  return undefined;
}
