// Turns whatever ends a run into a result.
import { loggedChange } from "@orrery/history";
import { formatTime, InputError, messageOf } from "@orrery/model";
import { ControllerCrash, NeverSettles } from "@orrery/world";
import { describePlace, type Place, Skip, SourceError, StepFailure } from "./errors.ts";
import { FileAccess } from "./files/access.ts";
import type { Entry } from "./files/discover.ts";
import { parseScenario, type Scenario } from "./format/scenario.ts";
import { located, ownStack, pluginErrorsOf } from "./plugins/places.ts";
import type { Evidence, Failure, ScenarioResult } from "./result.ts";
import { Session } from "./session.ts";

type Outcome = Pick<ScenarioResult, "status" | "reason" | "failure">;

const FIGHT_SHOWN = 8;

function evidenceIn(error: unknown): Evidence {
  if (error instanceof StepFailure) return error.evidence;
  if (error instanceof NeverSettles) return { changes: error.latest.slice(-FIGHT_SHOWN).map(loggedChange) };
  if (error instanceof InputError) return {};
  const fault = error instanceof ControllerCrash ? error.cause : error;
  return { stack: ownStack(fault) ?? (fault instanceof Error ? fault.stack : undefined) };
}

function failureOf(error: unknown, scenario: Place, session: Session | undefined): Failure {
  const { step, simulation: world } = session ?? {};
  const { file, line } =
    error instanceof SourceError || error instanceof StepFailure ? error.place : (step?.source ?? scenario);
  return {
    message: messageOf(error),
    file,
    line,
    step: step?.number,
    note: step?.note,
    time: world && formatTime(world.now()),
    ...evidenceIn(error),
  };
}

function outcomeOf(error: unknown, place: Place, session: Session | undefined): Outcome {
  if (error instanceof Skip) return { status: "skipped", reason: error.message };
  return {
    status: error instanceof InputError ? "error" : "failed",
    failure: failureOf(located(error), place, session),
  };
}

/** Never throws. `perform` hands its session to `begin`, so that the result can tell how far it came. */
export async function resultOf(
  { file, name, document }: Entry,
  perform: (scenario: Scenario, begin: (session: Session) => Session) => Promise<void>,
  access?: FileAccess,
): Promise<ScenarioResult> {
  const started = performance.now();
  const place = document instanceof SourceError ? document.place : document.source;
  let session = undefined as Session | undefined;
  let outcome: Outcome = { status: "passed" };
  try {
    if (document instanceof SourceError) throw document;
    await perform(parseScenario(document), (begun) => (session = begun));
  } catch (error) {
    outcome = outcomeOf(error, place, session);
  }
  const world = session?.simulation;
  const pluginErrors = world ? pluginErrorsOf(world) : [];
  return {
    name: name ?? describePlace({ file, line: place.line }),
    file,
    line: place.line,
    ...outcome,
    seed: world?.seed,
    durationMs: Math.round((performance.now() - started) * 10) / 10,
    changes: world?.store.version ?? 0,
    warnings: session?.warnings.list() ?? [],
    problems: world?.registry.problems ?? [],
    ...(pluginErrors.length > 0 && { pluginErrors }),
    reads: [...((session?.files.access ?? access)?.paths ?? [])],
  };
}
