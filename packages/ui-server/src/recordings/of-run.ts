import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ReplayResult } from "@orrery/lab";
import { describeBadInput, type Failure, type ScenarioResult } from "@orrery/scenario";
import { ChangeLog, openTrace } from "@orrery/store";
import type { Recording, Verdict } from "@orrery/ui-protocol";
import type { Job, Outcome } from "../runs/job.ts";
import type { Runner } from "../runs/runner.ts";
import { Views } from "../views/views.ts";
import type { Facts } from "./recording.ts";
import type { Held } from "./shelf.ts";

/** How a result is told. */
export interface Wording {
  failure(result: ScenarioResult, failure: Failure): string[];
  warnings(result: ScenarioResult): string[];
}

function verdictOf(result: ReplayResult, wording: Wording): Verdict {
  const { status, failure, file } = result;
  if (!failure) return { status: "passed" };
  const isHere = failure.file === file;
  return {
    status: status === "error" ? "error" : "failed",
    message: isHere ? failure.message : describeBadInput(failure),
    report: wording.failure(result, failure),
    line: isHere ? failure.line : undefined,
  };
}

function factsOf(kind: Recording["kind"], job: Job, ending: Outcome | Verdict, wording: Wording): Facts {
  const { file, name = file, text, seed, naming } = job;
  const { result, sites = [], outline } = "result" in ending ? ending : {};
  const { replay } = result ?? {};
  return {
    kind,
    title: result?.name ?? name,
    file,
    warnings: [
      ...(replay && replay.verdict !== "repeated" ? [replay.message] : []),
      ...(result ? wording.warnings(result) : []),
    ],
    verdict: "result" in ending ? verdictOf(ending.result, wording) : ending,
    story: replay?.story,
    outline,
    source: { text, seed, naming, seedUsed: result?.seed ?? seed ?? 1, sites },
  };
}

/** Makes runs into recordings. */
export class Recorder {
  constructor(
    readonly runner: Runner,
    readonly wording: Wording,
  ) {}

  async record(kind: Recording["kind"], job: Job, signal: AbortSignal): Promise<Held> {
    const folder = mkdtempSync(join(tmpdir(), "orrery-ui-"));
    const removeFolder = () => rmSync(folder, { recursive: true, force: true });
    try {
      const trace = join(folder, "trace.db");
      const { ending, used } = await this.runner.run(job, trace, signal);
      signal.throwIfAborted();
      const log = "result" in ending && existsSync(trace) ? openTrace(trace) : new ChangeLog();
      const views = new Views(log);
      return {
        facts: factsOf(kind, job, ending, this.wording),
        origin: { kind, choice: job, original: job.original ?? used },
        read: (question) => question(views),
        close() {
          log.close();
          removeFolder();
        },
      };
    } catch (error) {
      removeFolder();
      throw error;
    }
  }
}
