import { bySize, type Plan } from "@orrery/lab";
import type { Failure, ScenarioResult } from "@orrery/scenario";
import { errorMessage } from "../error-message.ts";
import { shellWord } from "../shell-word.ts";
import { saveFinding } from "./finding-files.ts";
import type { Exploration, Found, Sweep } from "./sweep.ts";

export interface FindingReport {
  readonly scenario: string;
  readonly seed?: number;
  /** The run that was shrunk, from 0, and how many failed like it. */
  readonly run: number;
  readonly runs: number;
  readonly story: readonly string[];
  readonly failure?: Failure;
  readonly plan: Plan;
  readonly history: string;
  /** Where it is saved, and the command that repeats it; or else why it could not be saved. */
  readonly file?: string;
  readonly replay?: string;
  readonly unsaved?: string;
}

/** It has a `failure` if it does not pass even undisturbed. */
export interface ScenarioReport extends Pick<
  ScenarioResult,
  "name" | "file" | "line" | "seed" | "status" | "failure" | "warnings"
> {
  readonly runs: number;
  readonly failedRuns: number;
  readonly inconclusiveRuns: number;
  readonly histories: number;
  /** By which the distinct histories of several shards can be counted. */
  readonly historyHashes: readonly string[];
}

export interface SweepReport {
  readonly runs: number;
  readonly histories: number;
  readonly interrupted: boolean;
  readonly durationMs: number;
  /** The smallest first. */
  readonly findings: readonly FindingReport[];
  readonly scenarios: readonly ScenarioReport[];
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function scenarioReport({ outcome, tally, found }: Exploration): ScenarioReport[] {
  if (!outcome) return [];
  const { name, file, line, seed, status, failure, warnings } = outcome;
  return [
    {
      name,
      file,
      line,
      seed,
      status: status === "passed" && found.length > 0 ? "failed" : status,
      failure,
      runs: tally.runs,
      failedRuns: sum(tally.leads.map(({ runs }) => runs)),
      inconclusiveRuns: tally.inconclusive,
      histories: tally.histories.size,
      historyHashes: [...tally.histories].toSorted(),
      warnings,
    },
  ];
}

function findingReport({ run, runs, story, plan, history, result }: Found, save: () => string): FindingReport {
  const { name: scenario, seed, failure } = result;
  const told = { scenario, seed, run, runs, story, failure, plan, history };
  try {
    const file = save();
    return { ...told, file, replay: `orrery run ${shellWord(result.file)} --replay ${shellWord(file)}` };
  } catch (error) {
    return { ...told, unsaved: errorMessage(error) };
  }
}

/** Saves each finding on the way, the smallest in `out`. */
export function reportOf(
  { explorations, options: { naming = {} } }: Sweep,
  out: string | undefined,
  { interrupted, durationMs }: Pick<SweepReport, "interrupted" | "durationMs">,
): SweepReport {
  const scenarios = explorations.flatMap(scenarioReport);
  const findings = explorations
    .flatMap(({ entry, found }) => found.map((each) => ({ entry, found: each })))
    .toSorted((a, b) => bySize(a.found, b.found))
    .map(({ entry, found }, rank) =>
      findingReport(found, () => saveFinding(entry, found, { naming, out, isSmallest: rank === 0 })),
    );
  return {
    runs: sum(scenarios.map(({ runs }) => runs)),
    histories: sum(scenarios.map(({ histories }) => histories)),
    interrupted,
    durationMs,
    findings,
    scenarios,
  };
}
