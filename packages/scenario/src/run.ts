import { type ChangeLog, writeTrace } from "@orrery/store";
import type { World, WorldOptions } from "@orrery/world";
import type { Director } from "./director.ts";
import { SourceError } from "./errors.ts";
import { FileAccess } from "./files/access.ts";
import type { Entry } from "./files/discover.ts";
import { uninterrupted } from "./files/uninterrupted.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Step } from "./format/step.ts";
import { resultOf } from "./outcome.ts";
import { withPlugins } from "./plugins/with-plugins.ts";
import type { ScenarioResult } from "./result.ts";
import { worldOf } from "./scenario-world.ts";
import { Session } from "./session.ts";

export interface RunOptions {
  /** In place of the scenario's own. */
  readonly seed?: number;
  /** Schemes that override those at the top of the scenario. */
  readonly naming?: WorldOptions["naming"];
  /** Write snapshots rather than compare them. */
  readonly update?: boolean;
  /** A file for the world's change log. */
  readonly trace?: string;
  /** Run it again, and fail it if the histories differ. The process's `Date` is replaced meanwhile. */
  readonly checkDeterminism?: boolean;
  /** One with a policy limits the files that the scenario may use. It cannot cross threads. */
  readonly access?: FileAccess;
  /** Is shown the world before the first step. It cannot cross threads either. */
  readonly onWorld?: (world: World) => void;
}

async function saveTrace(world: World, file: string): Promise<void> {
  try {
    world.commit();
    await uninterrupted(() => writeTrace(world.store.log, file));
  } catch (error) {
    throw new SourceError({ file }, `the trace cannot be written: ${(error as Error).message}`);
  }
}

interface Hooks {
  /** Gives the scenario its plugins. */
  readonly load: (parsed: Scenario) => Promise<Scenario>;
  readonly direct?: (world: World) => Director;
  readonly atEnd?: (world: World) => void;
}

export async function runOnce(
  entry: Entry,
  options: RunOptions,
  { load, direct, atEnd }: Hooks,
): Promise<ScenarioResult> {
  let world = undefined as World | undefined;
  async function perform(parsed: Scenario, begin: (session: Session) => Session): Promise<void> {
    const scenario = await load(parsed);
    world = worldOf(scenario, options);
    options.onWorld?.(world);
    try {
      await begin(Session.simulated(scenario, options, world)).run(direct?.(world));
    } finally {
      atEnd?.(world);
      if (options.trace !== undefined) await saveTrace(world, options.trace);
    }
  }
  const result = await resultOf(entry, perform, options.access);
  world?.close();
  return result;
}

/** Never throws: whatever goes wrong is in the result, so that one scenario cannot stop a suite. */
export async function runScenario(
  entry: Entry,
  given: RunOptions = {},
  direct?: Hooks["direct"],
): Promise<ScenarioResult> {
  const options = { ...given, access: given.access ?? new FileAccess() };
  if (options.checkDeterminism && !direct)
    return (await import("./determinism/check.ts")).checkDeterminism(entry, options);
  return runOnce(entry, options, { load: (parsed) => withPlugins(parsed, options.access), direct });
}

/** Also hands `read` the change log and the steps, passed or failed, before the world is closed. */
export async function runAndRead<Reading>(
  entry: Entry,
  given: RunOptions,
  read: (log: ChangeLog, steps: readonly Step[]) => Reading,
): Promise<{ result: ScenarioResult; reading?: Reading }> {
  const options = { ...given, access: given.access ?? new FileAccess() };
  let steps: readonly Step[] = [];
  let reading: Reading | undefined;
  const result = await runOnce(entry, options, {
    load(parsed) {
      steps = parsed.outline;
      return withPlugins(parsed, options.access);
    },
    atEnd: (world) => (reading = read(world.store.log, steps)),
  });
  return { result, reading };
}

/** Runs it in a world that the caller made from `worldOptionsOf(entry)`, and which stays open. */
export const runScenarioIn = (world: World, entry: Entry): Promise<ScenarioResult> =>
  resultOf(entry, (scenario, begin) => begin(Session.simulated(scenario, {}, world)).run());
