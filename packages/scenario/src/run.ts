import { formatTime, InputError } from "@orrery/model";
import { writeTrace } from "@orrery/store";
import { ControllerCrash, NeverSettles, type World } from "@orrery/world";
import { type Place, SourceError, StepFailure } from "./errors.ts";
import type { Entry } from "./files/discover.ts";
import { parseScenario } from "./format/scenario.ts";
import { type Evidence, type Failure, loggedChange, type ScenarioResult } from "./result.ts";
import { worldOf } from "./scenario-world.ts";
import { Session } from "./session.ts";

export interface RunOptions {
  /** In place of the scenario's own. */
  readonly seed?: number;
  /** Schemes that override those at the top of the scenario. */
  readonly naming?: Readonly<Record<string, string>>;
  /** Write snapshots rather than compare them. */
  readonly update?: boolean;
  /** A file for the world's change log. */
  readonly trace?: string;
}

const FIGHT_SHOWN = 8;

function evidenceIn(error: unknown): Evidence {
  if (error instanceof StepFailure) return error.evidence;
  if (error instanceof NeverSettles) return { changes: error.latest.slice(-FIGHT_SHOWN).map(loggedChange) };
  if (error instanceof InputError) return {};
  const fault = error instanceof ControllerCrash ? error.cause : error;
  return { stack: fault instanceof Error ? fault.stack : undefined };
}

function failureOf(error: unknown, scenario: Place, session: Session | undefined): Failure {
  const { step, world } = session ?? {};
  const { file, line } =
    error instanceof SourceError || error instanceof StepFailure ? error.place : (step?.source ?? scenario);
  const message = error instanceof Error ? error.message : String(error);
  return {
    message,
    file,
    line,
    step: step?.number,
    note: step?.note,
    time: world && formatTime(world.now()),
    ...evidenceIn(error),
  };
}

function saveTrace({ world }: Session, file: string): void {
  try {
    writeTrace(world.store.log, file);
  } catch (error) {
    throw new SourceError({ file }, `the trace cannot be written: ${(error as Error).message}`);
  }
}

async function resultOf({ file, name, document }: Entry, options: RunOptions, given?: World): Promise<ScenarioResult> {
  const started = performance.now();
  const place = document instanceof SourceError ? document.place : document.source;
  let session: Session | undefined;
  let outcome: Pick<ScenarioResult, "status" | "failure"> = { status: "passed" };
  try {
    if (document instanceof SourceError) throw document;
    const scenario = parseScenario(document);
    session = new Session(scenario, options, given ?? worldOf(scenario, options));
    try {
      await session.run();
    } finally {
      session.invariants.stop();
      if (options.trace !== undefined) saveTrace(session, options.trace);
    }
  } catch (error) {
    outcome = { status: error instanceof InputError ? "error" : "failed", failure: failureOf(error, place, session) };
  }
  const world = session?.world;
  if (!given) world?.close();
  return {
    name: name ?? (place.line === undefined ? file : `${file}:${place.line}`),
    file,
    line: place.line,
    ...outcome,
    seed: world?.seed,
    durationMs: Math.round((performance.now() - started) * 10) / 10,
    changes: world?.store.version ?? 0,
    warnings: world?.warnings.list() ?? [],
    problems: world?.registry.problems ?? [],
    reads: [...(session?.files.paths ?? [])],
  };
}

/** Never throws: whatever goes wrong is in the result, so that one scenario cannot stop a suite. */
export const runScenario = (entry: Entry, options: RunOptions = {}): Promise<ScenarioResult> =>
  resultOf(entry, options);

/** The same in a world that the caller made from `worldOptionsOf(entry)`, and which stays open. */
export const runScenarioIn = (world: World, entry: Entry): Promise<ScenarioResult> => resultOf(entry, {}, world);
