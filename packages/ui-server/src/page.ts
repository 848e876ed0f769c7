import type { RequestListener } from "node:http";
import { join } from "node:path";
import { InputError } from "@orrery/model";
import { readText } from "@orrery/scenario";
import type { Recording } from "@orrery/ui-protocol";
import { heldLive, heldTrace } from "./recordings/of-log.ts";
import { Recorder, type Wording } from "./recordings/of-run.ts";
import { recordingOf } from "./recordings/recording.ts";
import { LASTING, Shelf } from "./recordings/shelf.ts";
import { listedLessons, type Subject } from "./recordings/subject.ts";
import type { Choice, Job } from "./runs/job.ts";
import { type Limits, Runner } from "./runs/runner.ts";
import { type Answers, requestListener } from "./web/server.ts";

export interface PageOptions {
  readonly token: string;
  /** The folder with the built page, and the script of a run's thread. */
  readonly bundle: string;
  readonly wording: Wording;
  readonly limits?: Partial<Limits>;
}

export interface Page {
  readonly listener: RequestListener;
  /** Stops the runs, and drops the recordings. */
  close(): Promise<void>;
}

function answersAbout(subject: Subject, shelf: Shelf, recorder: Recorder): Answers {
  const listed = () => (subject.type === "scenarios" ? subject.listed : listedLessons());

  const describe = (id: string, { facts, read } = shelf.get(id)) =>
    read((views) => recordingOf(id, facts, views.summary()));

  const run = async (kind: Recording["kind"], job: Job, signal: AbortSignal) =>
    describe(shelf.add(await recorder.record(kind, job, signal)));

  const runFile = (kind: Recording["kind"], choice: Choice, signal: AbortSignal) =>
    run(choice.finding ? "finding" : kind, { ...choice, text: readText(choice.file), naming: {} }, signal);

  return {
    async start(_nothing, signal) {
      const recording =
        subject.type === "scenario" ? runFile("scenario", subject.choice, signal) : shelf.lasting && describe(LASTING);
      return {
        recording: await recording,
        lessons: listed().map(({ id, title, description }) => ({ id, title, description })),
        listing: subject.type === "scenarios" ? subject.path : undefined,
      };
    },
    openLesson({ lesson }, signal) {
      const chosen = listed().find(({ id }) => id === lesson);
      if (!chosen) throw new InputError(`${JSON.stringify(lesson)} is not in the list`);
      return runFile(subject.type === "scenarios" ? "scenario" : "lesson", chosen.choice, signal);
    },
    rerun({ recording, text, seed, naming }, signal) {
      const { origin } = shelf.get(recording);
      if (!origin) throw new InputError("there is no scenario here to run again");
      return run(origin.kind, { ...origin.choice, text, seed, naming, original: origin.original }, signal);
    },
    async follow({ recording, version }, signal) {
      await shelf.get(recording).grownPast?.(version, signal);
      return describe(recording);
    },
    fleet: (when) => shelf.get(when.recording).read((views) => views.fleet(when)),
    timeline: (span) => shelf.get(span.recording).read((views) => views.timeline(span)),
    changes: (which) => shelf.get(which.recording).read((views) => views.changes(which)),
    change: (which) => shelf.get(which.recording).read((views) => views.change(which)),
    object: (which) => shelf.get(which.recording).read((views) => views.object(which)),
  };
}

/** Throws an `InputError` if the subject is a trace that cannot be read. */
export async function createPage(subject: Subject, { token, bundle, wording, limits }: PageOptions): Promise<Page> {
  const shelf = new Shelf(
    subject.type === "trace" ? heldTrace(subject.file) : subject.type === "live" ? heldLive(subject.live) : undefined,
  );
  const recorder = new Recorder(new Runner(join(bundle, "page-worker.js"), limits), wording);
  const answers = answersAbout(subject, shelf, recorder);
  return {
    listener: await requestListener(answers, join(bundle, "page"), token),
    async close() {
      await recorder.runner.close();
      shelf.close();
    },
  };
}
